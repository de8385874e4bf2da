import{e as o,f as r,g as m}from"./chunk-UEF34XXK.js";import"./chunk-XERLSWCW.js";import"./chunk-JUSNX5FY.js";export{o as decisionCost,m as openOwnReview,r as openReview};
