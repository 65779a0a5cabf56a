"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useHref } from "../../hooks/useHref.ts";

export function OverviewLink(props: { className?: string; children: ReactNode }): ReactNode {
  const href = useHref();
  return <Link href={href("/")} prefetch={false} {...props} />;
}
