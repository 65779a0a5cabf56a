import { createSignInLink } from "#apps/api/auth/createSignInLink.ts";
import type { Role } from "#schema/role.ts";
import { UserError } from "#schema/userError.ts";
import { servedOrigin } from "../serving.ts";
import { homeDirectory } from "../settings.ts";
import { withGraph } from "../withGraph.ts";

export async function printLink({ role }: { role: Role }): Promise<void> {
  const origin = servedOrigin();
  if (!origin) {
    throw new UserError(
      `Groundswell is not serving ${homeDirectory()}; \`groundswell start\` prints a link.`,
    );
  }
  await withGraph(async (graph) => console.log(await createSignInLink(graph, origin, role)));
}
