import"./chunk-YK2SHFMN.js";
