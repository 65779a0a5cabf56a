import type { Viewport } from "next";
import { type ReactNode, Suspense } from "react";
import { Shell } from "../components/shared/Shell.tsx";
import "../styles/theme.css";
import "../styles/shared.css";
import "../styles/overview.css";
import "../styles/event.css";
import "../styles/posts.css";

export const viewport: Viewport = { colorScheme: "light dark" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <noscript>Groundswell needs JavaScript.</noscript>
        {/* A static page learns its query string only in the browser. */}
        <Suspense>
          <Shell>{children}</Shell>
        </Suspense>
      </body>
    </html>
  );
}
