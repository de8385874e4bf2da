import{e as o,f as r,g as m}from"./chunk-56FHGMKV.js";import"./chunk-FLHFTPWV.js";import"./chunk-WITE7FKK.js";export{o as decisionCost,m as openOwnReview,r as openReview};
