import"./chunk-RL4YEKJN.js";
