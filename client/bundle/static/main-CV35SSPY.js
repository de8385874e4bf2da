import"./chunk-E7K4UE2P.js";
