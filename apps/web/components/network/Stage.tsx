// The drawing of the network, with its keys, zoom buttons and legend. Sigma loads only once the stage is shown.

import { Maximize, Minus, Plus } from "lucide-react";
import type { KeyboardEvent, ReactNode, RefObject } from "react";
import { useEffect, useEffectEvent, useId, useRef, useState } from "react";
import type { NodeKind } from "../../generated/operations.ts";
import { useTheme } from "../../hooks/preferences.ts";
import type { Drawing, DrawingHandlers } from "../../lib/network/Drawing.ts";
import { LOOKS } from "../../lib/network/network.ts";
import type { Scene, Selection } from "../../lib/network/scene.ts";
import { IconButton } from "../ui/controls.tsx";
import { Empty } from "../ui/states.tsx";

interface StageProps extends DrawingHandlers {
  scene: Scene;
  selection: Selection;
  /** The nodes that the keys step through. Without it, all of them. */
  stops?: string[];
  /** What a double click does, as a verb. */
  toggling: string;
  /** The items of the legend. */
  children: ReactNode;
}

const ZOOM = 1.6;

/** The factor by which a layout is stretched sideways. Most stages are wider than they are high, and so are names. */
export function chooseWidening(): number {
  return innerWidth > innerHeight ? 1.3 : 1;
}

export function Stage({
  scene,
  selection,
  stops,
  toggling,
  select,
  toggle,
  children,
}: StageProps): ReactNode {
  const { ref, drawing, hasFailed } = useDrawing(scene, selection, { select, toggle });
  const { selected } = selection;
  const helpId = useId();
  const step = (by: number): void => {
    const keys = stops ?? [...scene.nodes.keys()];
    select(keys.at((Math.max(0, keys.indexOf(selected ?? "")) + by) % keys.length) ?? null);
  };
  const actions: Record<string, () => void> = {
    ArrowLeft: () => drawing?.pan(-1, 0),
    ArrowRight: () => drawing?.pan(1, 0),
    ArrowUp: () => drawing?.pan(0, 1),
    ArrowDown: () => drawing?.pan(0, -1),
    "+": () => drawing?.zoom(ZOOM),
    "=": () => drawing?.zoom(ZOOM),
    "-": () => drawing?.zoom(1 / ZOOM),
    0: () => drawing?.fit(),
    n: () => step(1),
    p: () => step(-1),
    Enter: () => selected && toggle(selected),
    Escape: () => select(null),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  };
  return (
    <div className="panel network-frame">
      {hasFailed ? (
        <Empty title="This browser cannot draw the graph">
          It needs WebGL 2, so try turning on graphics acceleration. The lists beside it work without it.
        </Empty>
      ) : (
        <div
          ref={ref}
          className="network-stage"
          role="application"
          aria-label="Drawing of the graph"
          aria-describedby={helpId}
          aria-busy={!drawing}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that are listed under it
          tabIndex={0}
          onKeyDown={onKeyDown}
        />
      )}
      <div className="network-zoom">
        {(
          [
            ["Zoom in", "+", Plus],
            ["Zoom out", "-", Minus],
            ["Fit to the stage", "0", Maximize],
          ] as const
        ).map(([name, key, Icon]) => (
          <IconButton key={key} className="icon" label={name} onClick={actions[key]}>
            <Icon />
          </IconButton>
        ))}
      </div>
      <footer className="panel-foot small">
        <ul className="row network-legend">{children}</ul>
        <p id={helpId} className="keyboard-only">
          Double-click or <kbd>Enter</kbd> {toggling} · <kbd>n</kbd> <kbd>p</kbd> next and previous node ·
          arrows pan
        </p>
      </footer>
      <span className="unseen" aria-live="polite">
        {scene.nodes.get(selected ?? "")?.label}
      </span>
    </div>
  );
}

/** Sigma is large, and cannot be loaded where the page is rendered ahead of time. */
export function loadDrawing(): Promise<{ Drawing: typeof Drawing }> {
  return import("../../lib/network/Drawing.ts");
}

interface MountedDrawing {
  ref: RefObject<HTMLDivElement | null>;
  drawing: Drawing | undefined;
  hasFailed: boolean;
}

/** Keeps a Drawing, in the element that gets `ref`, in step with a scene, its selection and the theme. */
function useDrawing(scene: Scene, selection: Selection, handlers: DrawingHandlers): MountedDrawing {
  const ref = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing>();
  const [hasFailed, setFailed] = useState(false);
  const { theme } = useTheme();
  const select = useEffectEvent(handlers.select);
  const toggle = useEffectEvent(handlers.toggle);

  useEffect(() => {
    let made: Drawing | undefined;
    let isWanted = true;
    loadDrawing()
      .then(({ Drawing }) => {
        if (!isWanted || !ref.current) return;
        made = new Drawing(ref.current, { select, toggle });
        setDrawing(made);
      })
      .catch(() => setFailed(true));
    return () => {
      isWanted = false;
      made?.destroy();
    };
  }, []);
  useEffect(() => drawing?.show(scene), [drawing, scene]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new nodes and a new theme both need colours
  useEffect(() => drawing?.paint(selection), [drawing, scene, selection, theme]);
  useEffect(() => drawing?.reveal(selection.selected ?? ""), [drawing, selection.selected]);
  return { ref, drawing, hasFailed };
}

export function KindDot({ kind }: { kind: NodeKind }): ReactNode {
  return <Dot colour={`var(${LOOKS[kind].colour})`} />;
}

export function Dot({ colour }: { colour: string }): ReactNode {
  return <span className="swatch network-dot" style={{ background: colour }} />;
}
