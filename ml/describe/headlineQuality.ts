const PERSONAL_WORDS = [
  "i|i'm|im|me|my|we|our|you|your|u|lol|omg|wow|wtf|smh|damn|shit|fuck\\w*|please|pray\\w*|thoughts|congrat\\w*",
  "je|j'\\p{L}+|moi|mon|ma|mes|nous|notre|nos|tu|vous|votre|vos|mdr|ptdr|merci|bravo",
  "yo|mi|nuestr\\w+|اللهم|يارب|يا|انا|أنا|ربنا|نسأل|حسبنا",
].join("|");

/** What sets a clause apart from a headline, and what it is still worth with that fault. */
const FAULTS: [fault: RegExp, worth: number][] = [
  [new RegExp(`(?:^|[\\s"“(])(?:${PERSONAL_WORDS})(?![\\p{L}.-])`, "iu"), 0.6],
  [/(?:…|\.\.)$/, 0.6],
  [/[?؟]/, 0.7],
  [/!/, 0.8],
  [/@\w/, 0.6],
  [/#.*#.*#/, 0.75],
  [/#/, 0.93],
  [/^\p{Ll}/u, 0.75],
  [/^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u, 0.7],
  [/:\s/, 0.9],
  [/^\S+(?: \S+){0,2}$/, 0.6],
  [/^.{91}/, 0.85],
];

/** How much a clause reads like a headline, from 0 to 1: a whole, plain statement about something else than the writer. */
export function headlineQuality(clause: string): number {
  return FAULTS.reduce((quality, [fault, worth]) => (fault.test(clause) ? quality * worth : quality), 1);
}
