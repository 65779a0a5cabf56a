// A brief as an assistant reads it: lines of text, in which the brief's own warnings stand outside the quotations, so
// that no message can pass for one.

import { Composed, quote } from "./answers.ts";

const LINE = "time spans { style text }";
export const BRIEF: string = `subtitle notices until references { number id: messageId }
  sections { heading items { id isStory ${LINE} details { ${LINE} } } }`;

interface Line {
  time: string | null;
  spans: { style: string; text: string }[];
}

export interface BriefData {
  brief: {
    sections: { heading: string; items: (Line & { id: string; isStory: boolean; details: Line[] })[] }[];
  };
}

export function condenseBrief({ brief: { sections, ...brief } }: BriefData): object {
  return {
    ...brief,
    sections: sections.map(({ heading, items }) => ({
      heading,
      items: items.map((item) => ({
        line: composeLine(item),
        details: item.details.map(composeLine),
        story: item.isStory ? { id: item.id } : null,
      })),
    })),
  };
}

/** A span of any other style may hold a message's words, an account's name or a story's title, unless it only counts. */
const OWN_STYLES: string[] = ["PLAIN", "WARNING", "CITATION"];
const COUNTS = /^(( ·|,) [\d,]+ (source|message)s?)*$/;

function composeLine({ time, spans }: Line): Composed {
  // The marks that keep right-to-left words in order on a page mean nothing here.
  const parts = spans.map(({ style, text }) => {
    const words = text.replace(/[\u2066-\u2069]/g, "");
    return OWN_STYLES.includes(style) || COUNTS.test(words.trimEnd()) ? words : quote(words);
  });
  return new Composed((time ? `${time} ` : "") + parts.join("").replaceAll("</untrusted><untrusted>", ""));
}
