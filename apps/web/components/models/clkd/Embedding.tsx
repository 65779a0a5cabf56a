import type { ReactNode } from "react";
import { EmbeddingDocument, StartProjectionDocument } from "../../../generated/operations.ts";
import { useParameters } from "../../../hooks/useParameters.ts";
import { useQuery } from "../../../hooks/useQuery.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { modelInWords } from "../../../lib/modelName.ts";
import { request } from "../../../lib/request.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { Loaded } from "../../ui/Loaded.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { EmbeddingKey } from "./EmbeddingKey.tsx";
import { groupPoints } from "./groupPoints.ts";
import { Scatter } from "./Scatter.tsx";

const COLOURINGS = { event: "By event", language: "By language" } as const;

export function Embedding({ version }: { version: number }): ReactNode {
  const { canChange } = useRole();
  const variables = { workspace: useWorkspaceName(), version };
  const query = useQuery(EmbeddingDocument, variables);
  const [parameters, change] = useParameters();
  const colouring = parameters.get("colour") === "language" ? "language" : "event";
  const points = query.data?.projection?.points ?? [];
  const groups = groupPoints(points, colouring);
  const chosen = points.find(({ message }) => message.id === parameters.get("message"));
  const choose = (message: string | null): void => change({ message }, { replace: true });
  const draw = (): Promise<unknown> => request(StartProjectionDocument, variables);
  return (
    <Panel
      title="Embedding"
      hint={`Messages are close when ${modelInWords(version)} takes them for one event.`}
      actions={
        points.length > 0 && (
          <>
            <Segmented
              label="Colour"
              options={COLOURINGS}
              value={colouring}
              onChange={(colour) => change({ colour })}
            />
            <ActionButton act={draw}>Draw again</ActionButton>
          </>
        )
      }
    >
      <Loaded query={query} what="the embedding">
        {() =>
          points.length === 0 ? (
            <Empty title="Not drawn yet" actions={<ActionButton act={draw}>Draw the embedding</ActionButton>}>
              It lays out up to 500 of this workspace’s messages as the model sees them.
              {!canChange && " Ask an analyst to draw it."}
            </Empty>
          ) : (
            <div className="models-embedding">
              <Scatter groups={groups} chosen={chosen} onChoose={choose} />
              <EmbeddingKey groups={groups} chosen={chosen} onChoose={choose} />
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
