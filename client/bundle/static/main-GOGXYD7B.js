import"./chunk-SKAJC7VX.js";
