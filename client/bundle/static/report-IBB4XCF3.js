import{a as o,b as r,c as m,d as p}from"./chunk-47SBJITP.js";import"./chunk-NPBYHUO2.js";export{o as checkLive,r as checkRecorded,m as mark,p as remark};
