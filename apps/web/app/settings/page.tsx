"use client";

import type { ReactNode } from "react";
import { Settings } from "../../components/settings/Settings.tsx";
import "../../styles/settings.css";

export default function SettingsPage(): ReactNode {
  return <Settings />;
}
