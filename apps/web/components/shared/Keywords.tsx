import type { ReactNode } from "react";

export function Keywords({ words }: { words: string[] }): ReactNode {
  return (
    <ul className="keywords">
      {[...new Set(words)].map((word) => (
        <li key={word} dir="auto">
          {word}
        </li>
      ))}
    </ul>
  );
}
