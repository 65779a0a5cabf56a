import type { NextConfig } from "next";

const config: NextConfig = {
  output: "export",
  // Each page is then a folder's index.html, which a plain file server finds.
  trailingSlash: true,
  // `npm run typecheck` checks the types, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // These save a quarter of a first build. Its server side only renders the pages once, and nobody reads its source maps.
  experimental: {
    turbopackFileSystemCacheForBuild: false,
    turbopackSourceMaps: false,
    turbopackInputSourceMaps: false,
    turbopackMinify: { server: false, client: true },
  },
};

export default config;
