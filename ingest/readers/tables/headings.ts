// What a heading says that its column holds, in any tool's style and in many languages.
//
// A heading is cut into known words, and each word stands for a letter: "post_owner.username" is a message (M), an
// outlet (O) and a handle (H), so its formula is "MOH". A role is a list of formulas. A heading with a word that is not
// known, such as "user_followers" or "musicAuthor", has no formula and so no role.

import { anyTable } from "#ingest/formats/anyTable.ts";
import { looseName } from "#ingest/values/fields.ts";
import { repairText } from "#ingest/values/garbled.ts";
import { memoize } from "#schema/helpers.ts";
import type { ColumnRole } from "#schema/readOptions.ts";

const WORDS: Record<string, string> = {
  // A person.
  P: `author user sender from poster uploader creator writer commenter commentator reviewer reporter actor member by who requester
    par por von door przez yazan skribent person streamer speaker influencer auteur utilisateur expéditeur autor autora autore usuario usuária utilizador remitente
    remetente utente mittente usuari benutzer nutzer verfasser absender gebruiker gebruikers afzender användar användare
    författare avsändare bruger bruker forfatter käyttäjä kirjoittaja lähettäjä kasutaja lietotājs autors vartotojo użytkownik użytkownika autora nadawca uživatel
    používateľ felhasználó szerző utilizator korisnik avtor vartotojas autorius kullanıcı yazar gönderen paylaşan
    kullanıcısı yapan yapankişi yorumcu müəllif istifadəçi foydalanuvchi muallif përdoruesi pengguna penulis pengirim mtumiaji mwandishi mayakda ngườidùng ngườiđăng người ngườigửi ngườiviết tácgiả автор автора
    пользователь пользователя отправитель користувач користувача відправник потребител корисник аутор потребителя қолданушы ავტორი მომხმარებელი հեղինակ օգտատեր ደራሲ ተጠቃሚ χρήστης χρήστη
    συντάκτης συγγραφέας المستخدم مستخدم الكاتب كاتب المغرد المعلق المؤلف المرسل الناشر صاحب کاربر کاربری نویسنده فرستنده صارف مصنف משתמש
    המשתמש מחבר כותב שולח लेखक उपयोगकर्ता यूज़र प्रेषक प्रयोगकर्ता वापरकर्ता লেখক ব্যবহারকারী பயனர் వినియోగదారు రచయిత ผู้ใช้ ผู้ใช้งาน ผู้เขียน ผู้โพสต์ ผู้ส่ง ผู้แสดงความคิดเห็น 用户 用戶 使用者
    作者 发布者 發布者 发布人 发送者 发送人 博主 发帖人 發文者 發文人 楼主 网友 会员 発言者 発信者 者 人 ユーザー ユーザ 投稿者 著者 送信者 작성자 사용자 글쓴이 게시자 보낸사람 유저`,
  // An outlet, which is the author where no person is named.
  O: `owner channel page account profile publisher blog blogger contact peer chaîne compte canal cuenta página conta perfil
    canale kanal konto seite hesap akun канал канала аккаунт الحساب حساب القناة 账号 帳號 频道 アカウント 계정 채널`,
  H: "username screenname handle uniqueid uname tunnus pubkey login acct логин 아이디",
  // A nickname is a handle on some platforms, and on others a name that many share.
  K: "displayname nick nickname pseudo pseudonyme apodo apelido ник никнейм 昵称 暱稱 ニックネーム 닉네임",
  N: `name vardas vārds nimimerkki nom nombre nome naam namn navn nimi nazwa imię jméno név nume ime ad adı isim nama jina pangalan emri სახელი անուն ስም ឈ្មោះ ຊື່ အမည် பெயர் పేరు tên имя ім'я
    име όνομα اسم الاسم نام שם नाम নাম ชื่อ 名 名称 名稱 名前 姓名 氏名 이름 명`,
  PI: "uid did",
  RI: "threadts resto",
  MI: "eventid",
  ON: "sourcename",
  CI: "cid",
  I: "id pk sid mid rpid uri uuid guid identifier",
  // A message, and one that answers another.
  M: `post tweet status message msg mesg video item note toot story article question entry aweme cast photo review
    publication publicación publicação mensaje mensagem messaggio nachricht beitrag beitrags bericht meddelande inlägg besked
    melding viesti wiadomość wiadomości wpis zpráva příspěvek üzenet bejegyzés mesaj poruka gönderi ileti pesan postingan
    ujumbe tinnhắn bàiviết bàiđăng пост поста сообщение сообщения публикация повідомлення допис съобщение μήνυμα ανάρτηση
    المنشور منشور الرسالة التغريدة پیام پیغام پست הודעה פוסט संदेश पोस्ट বার্তা โพสต์ 微博 帖子 消息 訊息 貼文 笔记 视频 投稿 ツイート
    メッセージ 게시글 게시물 메시지`,
  C: `comment answer commentaire comentario commento kommentar reactie kommentti komentarz komentář hozzászólás comentariu
    komentar yorum bìnhluận комментарий комментария коментар σχόλιο التعليق تعليق نظر תגובה टिप्पणी মন্তব্য ความคิดเห็น 评论 評論
    留言 コメント 댓글`,
  T: `text txt content contents body caption texte contenu texto contenido conteúdo testo contenuto inhalt tekst inhoud
    innehåll indhold innhold teksti sisältö treść obsah szöveg tartalom conținut sadržaj metin metni içerik içeriği teks
    isi konten maandishi nộidung текст содержание зміст съдържание κείμενο περιεχόμενο النص نص المحتوى محتوى متن טקסט תוכן पाठ
    सामग्री ข้อความ เนื้อหา 内容 內容 正文 內文 文本 本文 テキスト 내용 본문 텍스트`,
  D: "description desc summary excerpt descripción descrição descrizione beschreibung açıklama описание 描述 설명",
  L: `title headline titre titel título titolo tytuł otsikko başlık judul tiêuđề заголовок τίτλος العنوان عنوان כותרת शीर्षक
    หัวข้อ 标题 標題 タイトル 제목`,
  // When.
  W: `verfasst gesendet veröffentlicht publié publicado geplaatst dodania date time timestamp ts ctime created create creation published publish pub posted sent taken upload uploaded written
    datum zeit zeitpunkt erstellt fecha hora heure horário tarih tarihi zaman tanggal waktu ngày thờigian đăng дата время
    час публикации публікації создания ημερομηνία التاريخ تاريخ الوقت النشر تاریخ زمان תאריך दिनांक तारीख তারিখ วันที่ เวลา 时间
    時間 日期 发布 發布 發文 发表 创建 日時 日付 作成 작성 작성일 날짜 일시 시간 등록일 게시일`,
  R: `reply replied replies parent reference referenced response réponse respuesta resposta risposta antwort antwoord
    odpowiedź yanıt yanıtlanan balasan ответ відповідь 回复 回覆 父 返信 返信先 답글`,
  // A share. "reweet" is how Hydrator spells it.
  S: `retweet retweeted reweet rt repost reposted reblog reblogged reshare reshared shared renote boost forward forwarded
    fwd copyhistory originalpost originaltweet originalstatus sourcetweet 源微博 原微博 crosspost репост 转发 轉發 リツイート リポスト 리트윗`,
  Q: "quote quoted 引用",
  U: "url link permalink href enlace lien ссылка посилання bağlantı tautan الرابط 链接 連結 リンク 링크",
  A: "attachment attachments embed embeds image share",
  // The page of a post, and not its picture or its film.
  B: "web webpage canonical",
  // Words that change nothing.
  "": `data meta metadata info details snippet attributes fields properties node nodes edges edge media payload value
    values object record result toplevel raw full completo complet plain clean cleaned rendered original display html markdown
    real social universal string str map list ms millis iso utc gmt unix epoch local at on in is to of the your de del da do du d la di des van auf
    an র am کا का की के của του på av af на 先`,
};

let letters: Map<string, string> | undefined;

/** A heading's words as letters, or undefined if one of them is not known. */
export const toFormula: (heading: string) => string | undefined = memoize((heading) => {
  // A key such as "_" or "__typename" names an object's type.
  if (heading.length > 120 || /(?:^|\.)_+$/.test(heading)) return undefined;
  const name = repairText(heading).text.replace(/^_source\.|\s*\(.*\)$/g, "");
  const formula = spell(fold(name));
  if (formula !== undefined || !/[^\0-\x7f]/.test(name)) return formula;
  // Outside English, a word may have an ending.
  const parts = name.split(/[\s_.]+/).map((word) => {
    const stems = [0, 1, 2, 3].map((cut) => fold(word).slice(0, -cut || undefined));
    return stems
      .map((stem, cut) => (cut === 0 || stem.length >= 5 ? spell(stem) : undefined))
      .find((part) => part !== undefined);
  });
  return parts.includes(undefined) ? undefined : parts.join("");
}, 20_000);

function spell(name: string): string | undefined {
  letters ??= new Map(
    Object.entries(WORDS).flatMap(([letter, words]) =>
      words.split(/\s+/).map((word): [string, string] => [fold(word), letter]),
    ),
  );
  // The formula of each ending of the name, with the longest words that leave no remainder.
  const formulas: (string | undefined)[] = [];
  formulas[name.length] = "";
  for (let start = name.length - 1; start >= 0; start--)
    for (let end = Math.min(name.length, start + 16); end > start && formulas[start] === undefined; end--) {
      const letter = formulas[end] === undefined ? undefined : letters.get(name.slice(start, end));
      if (letter !== undefined) formulas[start] = letter + formulas[end];
    }
  return formulas[0];
}

/** Headings are often typed without the letters that only some keyboards have. */
function fold(name: string): string {
  return looseName(name).replace(/[ıłøđ]/g, (letter) => "ilod"["ıłøđ".indexOf(letter)]);
}

/** For each role, the formulas that name it, best first. "[MC]*" is "of the post" or "of the comment". */
// biome-ignore format: a table
const FORMULAS: Partial<Record<ColumnRole, string[]>> = {
  id: ["I?[MC]*I?", "[MC]*I+"],
  text: ["[MC]*T+[MC]*", "[MC]+", "RT", "[MC]*D[MC]*"],
  title: ["M*LM*"],
  createdAt: ["[MC]*W+[MC]*W*"],
  author: [
    "[MC]*P+O?H+", "[MC]*H+P?", "[MC]*P+[MC]*", "[MC]*P+O?N+|N+P+", "[MC]*P*KP?", "WP|PW", "[MC]*P[POI]*I|IP",
    "M*O+H+", "M*O+[NKL]|[NL]O", "C?N", "M*O+", "M*O[OI]*I", "PL",
  ],
  url: ["BM*U", "[MC]*U[MC]*"],
  replyTo: ["[MC]*R+[MC]*R*[MC]*I", "I?[MC]?R+[MC]?"],
  repostOf: ["M*S+M*I", "I?SM?"],
  quoteOf: ["M*Q+M*I", "QM?"],
};
const PATTERNS = new Map(
  Object.entries(FORMULAS).map(([role, formulas]) => [
    role,
    formulas.map((each) => new RegExp(`^(?:${each})$`)),
  ]),
);

/** Whatever else a heading says, this ending names a parent. */
const IN_REPLY_TO = /replyto(?:event|post|message)?(?:id|number|no)$/;

const RECIPIENT = /^(?:[Tt]o(?![a-z])|TO(?![A-Z]))/;

/** How well a heading's words name a role, from 0 for the best. It is -1 if they do not. */
export function rankHeading(heading: string, role: ColumnRole): number {
  const formula = toFormula(heading) ?? (IN_REPLY_TO.test(looseName(heading)) ? "RI" : undefined);
  if (!formula || (role === "id" && !formula.includes("I"))) return -1;
  if (role === "author" && RECIPIENT.test(heading)) return -1;
  return PATTERNS.get(role)?.findIndex((pattern) => pattern.test(formula)) ?? -1;
}

/** The texts of a shared post, of a link and of a picture. */
const STAND_INS = [/^M*S+M*[TM]$/, /^UA?[TLN]$/, /^UA?D$|^A+[TD]$/, /^AL$/];

/** How well a column stands in for a text that is missing, as `rankHeading` counts. */
export function rankStandIn(heading: string): number {
  return STAND_INS.findIndex((pattern) => pattern.test(toFormula(heading) ?? ""));
}

/** The first role that a heading names, by the table format's own names or by its words. */
export const findRole: (heading: string) => ColumnRole | undefined = memoize((heading) => {
  const roles = Object.keys(anyTable.columns) as ColumnRole[];
  const name = looseName(heading);
  listedRoles ??= new Map(
    roles
      .toReversed()
      .flatMap((role) => anyTable.columns[role]?.map((each) => [looseName(each), role] as const) ?? []),
  );
  return listedRoles.get(name) ?? roles.find((role) => rankHeading(heading, role) >= 0);
}, 20_000);

let listedRoles: Map<string, ColumnRole> | undefined;

const REPLY_LIST =
  /comment|repl(?:y|ies)|answers|responses|child|descendants|thread$|comentari|kommentar|antworten|respuestas|respostas|reponses|yorum|коммент|ответы|评论|回复|コメント|댓글/;
const OTHER_LIST =
  /edit|histor|version|revision|attach|embed|media|image|photo|reaction|like|mention|link|url|card|entit|caption|subtitle|transcri|translat|searchlist|searches|chapter|related|referenc|includes|quote|retweet|repost|forward/;

/** What the name of a list says of its items: that they answer their holder, that they are parts of it, or nothing. */
export const classifyList: (name: string) => "replies" | "parts" | undefined = memoize((name) => {
  if (/poll|child.?posts|sidecar|carousel/i.test(name)) return "parts";
  // The innermost key that says anything decides.
  for (const key of name.split(".").toReversed()) {
    const loose = looseName(key).normalize();
    if (REPLY_LIST.test(loose) && !/edit|histor|mention|like|reaction/.test(loose)) return "replies";
    if (OTHER_LIST.test(loose) || /^[PO]$/.test(toFormula(key) ?? "")) return "parts";
  }
  return undefined;
}, 20_000);
