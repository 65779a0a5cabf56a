"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { EventReport } from "../../components/event/EventReport.tsx";
import { PastNotice } from "../../components/event/PastNotice.tsx";
import { Failure } from "../../components/shared/Failure.tsx";
import { Loading } from "../../components/shared/Loading.tsx";
import { NotFound } from "../../components/shared/NotFound.tsx";
import { useEvent } from "../../hooks/useEvent.ts";

export default function EventPage(): ReactNode {
  const id = useSearchParams().get("id") ?? "";
  const { data, error, mutate } = useEvent(id);
  if (!data) return error ? <Failure error={error} retry={mutate} /> : <Loading what="the event" />;
  if (!data.event)
    return (
      <>
        <PastNotice id={id} />
        <NotFound what="event" />
      </>
    );
  return <EventReport key={data.event.id} event={data.event} isSuccessor={data.event.id !== id} />;
}
