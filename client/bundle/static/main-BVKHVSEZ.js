import"./chunk-CFPH7D5K.js";
