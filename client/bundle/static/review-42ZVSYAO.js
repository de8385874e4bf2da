import{b as o,c as r}from"./chunk-22OE3L5S.js";import"./chunk-BMO3W6L3.js";import"./chunk-QGK3QGBM.js";export{r as openOwnReview,o as openReview};
