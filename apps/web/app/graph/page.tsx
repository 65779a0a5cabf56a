"use client";

import type { ReactNode } from "react";
import { NetworkPage } from "../../components/network/NetworkPage.tsx";
import { WithMessages } from "../../components/ui/emptyPages.tsx";
import "../../styles/evolution.css";
import "../../styles/network.css";

export default function GraphPage(): ReactNode {
  return (
    <WithMessages title="Graph">
      <NetworkPage />
    </WithMessages>
  );
}
