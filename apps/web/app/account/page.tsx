"use client";

import type { ReactNode } from "react";
import { AccountReport } from "../../components/account/AccountReport.tsx";
import { NotFound } from "../../components/ui/layout.tsx";
import { Loaded } from "../../components/ui/states.tsx";
import { AccountDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import "../../styles/event.css";
import "../../styles/account.css";

export default function AccountPage(): ReactNode {
  const id = useParameters()[0].get("id") ?? "";
  const scope = useScope();
  return (
    <Loaded query={useQuery(AccountDocument, { ...scope, id })} what="the account">
      {({ account }) =>
        account ? (
          <AccountReport key={account.id} account={account} />
        ) : (
          <NotFound what="account">
            <p>No message in this workspace is by it or names it{scope.asOf && " at this moment"}.</p>
          </NotFound>
        )
      }
    </Loaded>
  );
}
