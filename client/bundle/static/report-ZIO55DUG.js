import{a as o,b as r,c as m,d as p}from"./chunk-FWCT7OTF.js";import"./chunk-QGK3QGBM.js";export{o as checkLive,r as checkRecorded,m as mark,p as remark};
