import{b as o,c as r}from"./chunk-WNNEF344.js";import"./chunk-3DRI6DZ6.js";import"./chunk-NPBYHUO2.js";export{r as openOwnReview,o as openReview};
