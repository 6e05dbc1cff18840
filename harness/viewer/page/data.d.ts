// Types of the JSON that the program writes into a page's #data element.

/** Fields of the world or of an instance, keyed by trace field name. */
type State = Record<string, number | string | undefined>;
type InstanceState = State & { id: number; object: string };

/** One entry of a trace's `steps`, or its `start`. */
interface Delta {
  spawn?: InstanceState[];
  change?: (State & { id: number })[];
  destroy?: number[];
  [field: string]: unknown;
}

type Role = "solid" | "platform" | "ladder" | "water" | "player" | "enemy" | "item" | "treasure" | "other";

/** Inclusive left, top, right and bottom offsets from an instance's position. */
type Extent = [number, number, number, number];

/** Steps at which the room changes, or a non-particle instance is created, destroyed or damaged. */
type Milestones = Record<"rooms" | "made" | "destroyed" | "hurt", number[]>;

interface SideData {
  name: string;
  trace: { start: Delta; steps: Delta[] };
  /** Null if the side's scenario is unknown. */
  inputs: { step: number; button: string; hold: number }[] | null;
  /** The room in which the side's scenario begins, or null if it is unknown or the trace names it. */
  startRoom: { room: string; level?: number } | null;
  milestones: Milestones;
}

/** Instance ids in A and B, and a field name. The id is -1 for the world and null for a missing instance. */
type DifferenceKey = [number | null, number | null, string];

/** The comparer's output for one step: new id pairs, and the differences that end and begin. */
interface ComparisonUpdate {
  step: number;
  pairs: [number, number][];
  ended: DifferenceKey[];
  begun: DifferenceKey[];
}

/** The game's art. Each `image` is an index into `images`. */
interface ArtData {
  /** PNG data URLs. */
  images: string[];
  /** A sprite's image has its frames from top to bottom. `width` and `height` are those of one frame. */
  sprites: Record<
    string,
    { image: number; frameCount: number; width: number; height: number; originX: number; originY: number }
  >;
  /** Keyed by object. Greater depths are painted first. */
  depths: Record<string, number>;
  /** Per side, the background and tiles of each room, with the room's first step on the page. */
  backdrops: { step: number; image: number }[][];
}

/** What each side draws on the first step whose draw calls differ. */
interface FramesData {
  step: number;
  /** A PNG data URL. From left to right, it has A's frame, B's frame and their difference. */
  image: string;
  differingPixelCount: number;
  description: string;
}

interface ViewerData {
  /** Present if a side was generated from the game's room layouts. */
  rooms?: "game";
  title: string;
  notes: string[];
  /** The port's captured output. */
  details: string;
  /** This page's file name if it belongs to a report, otherwise null. */
  pageInReport: string | null;
  /** Step number of each trace's first entry. Greater than 0 if the page holds an excerpt of a long trace. */
  firstStep: number;
  /** The step at which the page opens, unless it has a first difference. */
  initialStep: number;
  sides: SideData[];
  /** The copyright notice of the game's art, or an empty string if the page has none of that art. */
  notice: string;
  art: ArtData | null;
  frames: FramesData | null;
  decisions: ComparisonUpdate[];
  buttons: string[];
  roles: Record<string, Role>;
  extents: Record<string, Extent>;
  stepsMatched: number;
  /** Step -1 is the start state. `id` is null for a world field; `side` is the index of the trace that owns `id`. */
  difference: { step: number; side: number; id: number | null; field: string; summary: string } | null;
}

interface ReportData {
  /** `passed` if `verify` exits 0. */
  outcome: "passed" | "failed";
  /** The totals, or the error that aborted the run. */
  summary: string;
  scenarios: number;
  passed: number;
  leftOut: string;
  /** The counts of each trend, or an empty string if there is no baseline. */
  baseline: string;
  /** Every scenario that did not pass, or that changed from its baseline entry. */
  results: {
    name: string;
    grade: "passed" | "skipped" | "expected" | "worse" | "failed" | "stopped" | "error";
    /** Null if there is no baseline. */
    trend: "same" | "better" | "worse" | "new" | null;
    page: string | null;
    /** The matched step count and the total step count. */
    progress: [number, number] | null;
    summary: string;
    output: string;
  }[];
}
