import { frame, ground, PAPER } from "../brush.js";
import { cornerTab } from "../numerals.js";
import { cherry } from "./cherry.js";
import { chrysanthemum } from "./chrysanthemum.js";
import { clover } from "./clover.js";
import { iris } from "./iris.js";
import { maple } from "./maple.js";
import { pampas } from "./pampas.js";
import { peony } from "./peony.js";
import { pine } from "./pine.js";
import { plum } from "./plum.js";
import { wisteria } from "./wisteria.js";

// Each month lists its picture card, its ribbon (in August, the geese) and two plain cards.
const MONTHS = [pine, plum, cherry, wisteria, iris, peony, clover, pampas, chrysanthemum, maple];

/** @type {import("../card.js").Painter} */
export const drawFace = (rank, copy) =>
  ground(PAPER) + MONTHS[rank - 1][copy] + frame() + cornerTab(rank);
