import Form from "next/form";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";

export function SearchForm(): ReactNode {
  const parameters = useSearchParams();
  const query = parameters.get("q") ?? "";
  const workspace = parameters.get("workspace");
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
          placeholder="Find events"
        />
        {workspace && <input type="hidden" name="workspace" value={workspace} />}
        <button type="submit">Search</button>
      </Form>
    </search>
  );
}
