import"./chunk-KUW3765Q.js";
