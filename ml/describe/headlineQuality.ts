const PERSONAL_WORDS = [
  "i|i'm|im|me|my|we|our|you|your|u|lol|omg|wow|wtf|smh|damn|shit|fuck\\w*|please|should|gonna|gotta|ugh|haha\\w*|ass|hell|watching|pray\\w*|thoughts|congrat\\w*",
  "je|j'\\p{L}+|moi|mon|ma|mes|nous|notre|nos|tu|vous|votre|vos|mdr|ptdr|merci|bravo|putain|ptn|meufs?|mecs?",
  "yo|mi|nuestr\\w+",
  "[وب]?الله\\p{M}*م?\\p{M}*|لله|يارب|يا|انا|أنا|ربنا|نسأل|حسبنا",
].join("|");

/** What sets a clause apart from a headline, and what it is still worth with that fault. */
const FAULTS: [fault: RegExp, worth: number][] = [
  [new RegExp(`(?:^|[\\s"“(])(?:${PERSONAL_WORDS})(?![\\p{L}.-])`, "iu"), 0.6],
  [/(?:…|\.\.)$/, 0.6],
  [/[?؟]/, 0.7],
  [/!/, 0.8],
  [/@\w/, 0.6],
  [/#/, 0.9],
  [/#.*#/, 0.85],
  [/#.*#.*#/, 0.75],
  [/^#\S+ [\p{Lu}\p{Lo}]/u, 0.8],
  [/(\p{L})\1\1(?<![IXw])/u, 0.7],
  [/^\p{Ll}/u, 0.75],
  [/^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u, 0.7],
  [/:\s/, 0.9],
  [/\b(?:news|times|post|daily|info|tv|radio)\s?:\s/i, 0.7],
  [/^\S+(?: \S+){0,2}$/, 0.6],
  [/^.{91}/, 0.85],
];

/** How much a clause reads like a headline, from 0 to 1: a whole, plain statement about something else than the writer. */
export function headlineQuality(clause: string): number {
  return FAULTS.reduce((quality, [fault, worth]) => (fault.test(clause) ? quality * worth : quality), 1);
}
