"use client";

import type { ReactNode } from "react";
import { GroupList } from "../../components/coordination/GroupList.tsx";
import { GroupReport } from "../../components/coordination/GroupReport.tsx";
import { WithMessages } from "../../components/ui/emptyPages.tsx";
import { useParameters } from "../../hooks/address.ts";
import "../../styles/coordination.css";

export default function CoordinationPage(): ReactNode {
  const id = useParameters()[0].get("id");
  return (
    <WithMessages title="Coordination">{id ? <GroupReport key={id} id={id} /> : <GroupList />}</WithMessages>
  );
}
