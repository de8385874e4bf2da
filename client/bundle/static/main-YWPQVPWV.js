import"./chunk-5A6PFCVO.js";
