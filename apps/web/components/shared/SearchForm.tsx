import Form from "next/form";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";

export function SearchForm(): ReactNode {
  const query = useSearchParams().get("q") ?? "";
  return (
    <search>
      <Form action="/">
        <input
          key={query}
          type="search"
          name="q"
          dir="auto"
          defaultValue={query}
          aria-label="Search events"
          placeholder="Search events and their messages"
        />
        <button type="submit">Search</button>
      </Form>
    </search>
  );
}
