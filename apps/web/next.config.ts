import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  // Each page is then a folder's index.html, which a plain file server finds.
  trailingSlash: true,
  // `npm run typecheck` checks the types, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
