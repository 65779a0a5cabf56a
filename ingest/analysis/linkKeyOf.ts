const PARTS = /^(?:https?:\/+)?(?:www\.)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
const TRACKING =
  /^(?:utm_\w+|at_\w+|fbclid|gclid|igshid|mc_[ce]id|ref_src|ref_url|xtor|ocid|cmpid|smid|si)=/i;

/** The same for every address of one page. A path keeps its case, which short links depend on. */
export function linkKeyOf(link: string): string {
  const [, host = "", path = "", query = ""] = PARTS.exec(link) ?? [];
  const parameters = query.split("&").filter((parameter) => parameter !== "" && !TRACKING.test(parameter));
  const page = host.toLowerCase() + path.replace(/\/$/, "");
  return parameters.length > 0 ? `${page}?${parameters.join("&")}` : page;
}
