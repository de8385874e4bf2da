import"./chunk-VI2RF5WS.js";
