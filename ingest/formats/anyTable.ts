import { parseJsonCell } from "#ingest/readers/json/parse.ts";
import type { TableFormat } from "./format.ts";

const names = (list: string): string[] => list.trim().split(/\s+/);

/** Any table with a text and a time. Names are compared without case, accents or punctuation. */
export const anyTable: TableFormat = {
  name: "table",
  label: "Table",
  recognises: () => true,
  columns: {
    id: names(`id_str tweet_id post_id message_id status_id comment_id id uri doc_id document_id mention_id item_id
      video_id guid uuid msg_id identifiant`),
    text: names(`full_text text raw_content tweet_text post_text message_text comment_text text_original text_display
      content body message tweet post comment caption selftext post_content tweet_content texte contenu texto
      contenido mensaje mensagem nachricht inhalt beitrag testo tekst bericht текст النص description desc snippet summary`),
    title: names("title headline titre titel titulo titolo"),
    createdAt:
      names(`created_at created_utc timestamp_utc unix_timestamp datetime date_time timestamp published_at
      posted_at created_time create_time creation_date created_date date_created post_created post_date
      publication_date published_date publish_date date_published pub_date tweet_created_at tweet_date sent_at
      created published posted date date_de_publication date_heure datum fecha data дата التاريخ day time ts`),
    time: names("time time_of_day hour heure uhrzeit zeit hora ora tijd время"),
    author:
      names(`screen_name user.screen_name author.username user.username username author_handle user_handle
      handle author user author_name user.name account account_name page_name sender from auteur autor autore
      utilisateur usuario автор author_id user_id`),
    authorLocation: names("author_location user_location profile_location location lieu ort ubicacion"),
    latitude: names("latitude lat coordinates.latitude coordinates.lat geo.lat"),
    longitude: names(
      "longitude lon lng long coordinates.longitude coordinates.lon coordinates.lng geo.lon geo.lng",
    ),
    lang: names("lang language language_code langue sprache idioma lingua"),
    url: names("url permalink post_url tweet_url status_url link post_link lien"),
    repostOf:
      names(`repost_of retweet_of retweeted_id retweeted_status.id_str retweeted_status_id retweet_status_id
      retweeted_tweet_id retweet_tweet_id`),
    replyTo:
      names(`reply_to in_reply_to_status_id_str in_reply_to_status_id in_reply_to_tweet_id in_reply_to_id
      reply_to_status_id reply_to_id parent_id`),
    quoteOf: names("quote_of quoted_status_id_str quoted_status_id quoted_id quoted_tweet_id"),
    platform: names("platform network"),
    links: names("links urls expanded_urls"),
    hashtags: names("hashtags hashtag_names hashtag_list"),
    // Not "event" or "category": those would pass unseen for known events, in scores and training.
    label: names("label"),
  },
  refine(draft, cell) {
    const point = parseJsonCell(cell("coordinates.coordinates"));
    if (point) draft.coordinates ??= { type: "Point", coordinates: point };
    draft.editedAt = cell("edited_at");
    draft.alias = cell("alias")?.match(/^mastodon:.*/)?.[0];
    return undefined;
  },
};
