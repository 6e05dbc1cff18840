// Display names, search text and classification of the game's objects.

/** @type {Record<string, string>} */
const displayNames = {
  oPlayer1: "player",
  oJaws: "megamouth",
  oLush: "jungle earth",
  oBrick: "mine rock",
  oDark: "ice cave rock",
  oDarkFall: "falling platform",
  oWaterSwim: "water",
  oSpearsLeft: "spears",
  oSacAltarLeft: "Kali's altar",
  oSacAltarRight: "Kali's altar",
  oArrowTrapTest: "arrow trap's tripwire",
  oParaPickup: "parachute pack",
  oDice: "die",
  oDoor: "trap door",
  oXEnd: "last exit",
  oXGold: "exit to the City of Gold",
  oXMarket: "exit to the Black Market",
  oXocBlock: "statue block",
  oUFO: "UFO",
  oManTrap: "mantrap",
};

/** @type {[RegExp, string][]} */
const searchSynonyms = [
  [/^o(Ruby|Sapphire|Emerald|Diamond)/, "gem jewel"],
  [/^o(Shotgun|Pistol|Bow|Machete|Mattock|WebCannon|Sceptre)$/, "weapon"],
  [/^o(Piranha|DeadFish|Jaws)$/, "fish"],
  [/^o(Entrance|Exit|X[A-Z])/, "door"],
  [/^o(Olmec|AlienBoss|YetiKing|TombLord|Jaws)$/, "boss"],
  [/^o(Olmec|Ghost)$/, "enemy"],
  [/^o(Shotgun|Pistol|WebCannon)$/, "gun"],
  [/^o(Tree|TreeBranch|Leaves)$/, "tree"],
  [/^oJar$/, "pot vase urn"],
  [/^oDamsel$/, "lady girl"],
  [/^oPlayer1$/, "spelunker"],
  [/^oShopkeeper/, "merchant"],
  [/^oHawkman/, "cultist"],
  [/^oTombLord$/, "mummy"],
  [/^oManTrap$/, "plant"],
  [/^oMattock/, "pickaxe"],
  [/^oGoldIdol$/, "golden"],
  [/^oGrave$/, "gravestone tombstone"],
  [/^oSpectacles$/, "glasses"],
  [/^oGloves$/, "climbing"],
  [/^oPaste$/, "glue"],
  [/^oWeb$/, "cobweb"],
];

/** @param {string} object */
export const getDisplayName = (object) =>
  Object.hasOwn(displayNames, object)
    ? displayNames[object]
    : object
        .replace(/^o(?=[A-Z])/, "")
        .replace(/(?<=[a-z])(?=[A-Z\d])/g, " ")
        .toLowerCase();

/**
 * Returns whether `object` is active terrain, which is listed together with moving objects.
 * @param {string} object
 */
export const isTrap = (object) =>
  /^o(.+Trap(?!Test)|TrapBlock|Door$|Boulder|Olmec$|DarkFall|ThinIce|PushBlock|IceBlock|SacAltar)/.test(
    object,
  ) && object !== "oManTrap";

/**
 * Returns whether `object` only detects other instances, and the game never draws it.
 * @param {string} object
 */
export const isSensor = (object) =>
  /^o(ArrowTrapTest|EnemySight|EntranceCheck|FinalBoss|OlmecSlam|Room)$/.test(object);

/**
 * Returns whether `object` is a sensor or a black overlay.
 * @param {string} object
 */
export const isInvisibleObject = (object) => isSensor(object) || object.startsWith("oBlack");

/**
 * Returns the lower-case, space-separated search terms of `object`.
 * @param {string} object
 * @param {Role} role
 */
export function getSearchText(object, role) {
  const synonyms = searchSynonyms.filter(([pattern]) => pattern.test(object)).map(([, words]) => words);
  const categories = [
    role === "enemy" ? "enemy creature monster" : role === "other" ? "" : role,
    isTrap(object) ? "trap" : "",
  ];
  return [object, object.slice(1), getDisplayName(object), ...synonyms, ...categories]
    .join(" ")
    .toLowerCase();
}
