// Searches the instances of the whole run.

import { getDisplayName, getSearchText, isTrap } from "./object_names.js";
/** @import { Track } from "./trace.js" */
/** @import { ViewState } from "./view_state.js" */

/** @type {[RegExp, string][]} */
const pluralRules = [
  [/s$/, ""],
  [/(?<=ch|sh|x|ss)es$/, ""],
  [/ies$/, "y"],
  [/men$/, "man"],
  [/ves$/, "f"],
];

/**
 * Returns `word` and each singular that it may be the plural of.
 * @param {string} word
 */
const listWordForms = (word) => [
  word,
  ...(word.length > 3 ? pluralRules.map(([suffix, singular]) => word.replace(suffix, singular)) : []),
];

/**
 * Returns the rank of `track` among the results, lowest first, or -1 unless every word matches. A word of up to
 * 3 characters must begin a search term.
 * @param {ViewState} viewState
 * @param {Track} track
 * @param {string} sprite A sprite name whose words also match, or an empty string.
 * @param {string[][]} words The forms of each word of the query.
 */
function rankMatch(viewState, track, sprite, words) {
  const matchesText = (/** @type {string} */ text) =>
    words.every((forms) => forms.some((form) => ` ${text}`.includes(form.length > 3 ? form : ` ${form}`)));
  const searchText = getSearchText(track.object, viewState.getRole(track));
  if (!matchesText(`${searchText} ${sprite.toLowerCase()}`)) return -1;
  const nameWords = getDisplayName(track.object).toLowerCase().split(" ");
  const penalties = [
    viewState.isInvisible(track),
    viewState.isTerrain(track) && !isTrap(track.object),
    !words.every((forms) => forms.some((form) => searchText.split(" ").includes(form))),
    !nameWords.every((nameWord) => words.some((forms) => forms.includes(nameWord))),
  ];
  return penalties.reduce((rank, hasPenalty) => 2 * rank + Number(hasPenalty), 0);
}

/**
 * Returns the pairs that match every word of the lower-case `query`. A number must equal the instance id.
 * Terrain follows the other visible instances, and invisible instances are last.
 * @param {ViewState} viewState
 * @param {string} query
 */
export function searchInstances(viewState, query) {
  const { ids = [], names = [] } = Object.groupBy(query.split(/\s+/), (word) =>
    /^#?\d+$/.test(word) ? "ids" : "names",
  );
  const words = names.map(listWordForms);
  /** @type {Map<string, number>} */
  const rankCache = new Map();
  const getRank = (/** @type {Track} */ track) => {
    if (ids.some((id) => Number(id.replace("#", "")) !== track.id)) return -1;
    // Only the sprite distinguishes some terrain, such as a dead tree.
    const sprite = viewState.isTerrain(track) ? String(track.finalState.sprite ?? "") : "";
    const key = `${track.object} ${sprite}`;
    const rank = rankCache.get(key) ?? rankMatch(viewState, track, sprite, words);
    rankCache.set(key, rank);
    return rank;
  };
  const matches = viewState.traces
    .flatMap((trace) => Array.from(trace.tracks.values(), (track) => ({ track, rank: getRank(track) })))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.track.spawnStep - b.track.spawnStep);
  return [...new Set(matches.map(({ track }) => viewState.getPair(track, track.spawnStep)))];
}
