/** Section 4.1: hashtags that ask for attention or name the medium, and so say nothing of any event. */
export const STOP_HASHTAGS: ReadonlySet<string> = new Set(
  `rt retweet retweetthis pleasert plsrt ff followfriday follow followme followback teamfollowback follow4follow
  f4f like like4like instagood photooftheday tbt fb twitter tweet viral trending fyp lol omg smh wtf
  news breaking breakingnews latest update live video photo urgent worldnews topnews headlines
  actu actualite actualites info infos direct alerte عاجل اخبار رتويت ريتويت تابعني فيديو`.split(/\s+/),
);
