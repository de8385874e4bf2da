import"./chunk-63HIE3MP.js";
