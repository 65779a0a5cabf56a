"use client";

import type { ReactNode } from "react";
import { Join } from "../../components/shell/SignIn.tsx";

export default function JoinPage(): ReactNode {
  return <Join />;
}
