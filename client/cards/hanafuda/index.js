export { drawFace } from "../playing.js";
