import{d as o,e as r,f as m}from"./chunk-LXL72S2S.js";import"./chunk-FLAM7Q2U.js";import"./chunk-E7K4UE2P.js";export{o as decisionCost,m as openOwnReview,r as openReview};
