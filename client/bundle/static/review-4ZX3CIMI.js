import{e as o,f as r,g as m}from"./chunk-JPN462UU.js";import"./chunk-MQSD2N2K.js";import"./chunk-GQIXVOPB.js";export{o as decisionCost,m as openOwnReview,r as openReview};
