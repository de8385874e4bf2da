import{d as o,e as r,f as m}from"./chunk-RQYJR4DJ.js";import"./chunk-IVS4FYQL.js";import"./chunk-YQKWHF2S.js";export{o as decisionCost,m as openOwnReview,r as openReview};
