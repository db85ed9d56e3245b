var rn=Object.create;var oo=Object.defineProperty;var on=Object.getOwnPropertyDescriptor;var ln=Object.getOwnPropertyNames;var nn=Object.getPrototypeOf,dn=Object.prototype.hasOwnProperty;var ye=(e,i)=>()=>{try{return i||e((i={exports:{}}).exports,i),i.exports}catch(a){throw i=0,a}};var cn=(e,i,a,t)=>{if(i&&typeof i=="object"||typeof i=="function")for(let s of ln(i))!dn.call(e,s)&&s!==a&&oo(e,s,{get:()=>i[s],enumerable:!(t=on(i,s))||t.enumerable});return e};var hn=(e,i,a)=>(a=e!=null?rn(nn(e)):{},cn(i||!e||!e.__esModule?oo(a,"default",{value:e,enumerable:!0}):a,e));var Te=ye(sr=>{"use strict";Object.defineProperty(sr,"__esModule",{value:!0});var Ln=/\r\n?/g,On=/\t/g,In=/\f/g,Wo=function(e){return e.replace(Ln,`
`).replace(In,"").replace(On,"    ")},Qo=function(e,i){var a=e||{};if(i!=null)for(var t in i)Object.prototype.hasOwnProperty.call(i,t)&&(a[t]=i[t]);return a},Yo=function(e,i){var a=Object.keys(e).filter(function(o){var d=e[o];if(d==null||d.match==null)return!1;var g=d.order;return(typeof g!="number"||!isFinite(g))&&typeof console<"u"&&console.warn("simple-markdown: Invalid order for rule `"+o+"`: "+String(g)),!0});a.sort(function(o,d){var g=e[o],u=e[d],l=g.order,r=u.order;if(l!==r)return l-r;var b=g.quality?0:1,v=u.quality?0:1;return b!==v?b-v:o<d?-1:o>d?1:0});var t,s=function(o,d){var g=[];for(d=d||t,t=d;o;){var u=null,l=null,r=null,b=NaN,v=0,p=a[0],c=e[p];do{var n=c.order,m=d.prevCapture==null?"":d.prevCapture[0],T=c.match(o,d,m);if(T){var j=c.quality?c.quality(T,d,m):0;j<=b||(u=p,l=c,r=T,b=j)}v++,p=a[v],c=e[p]}while(c&&(!r||c.order===n&&c.quality));if(l==null||r==null)throw new Error("Could not find a matching rule for the below content. The rule with highest `order` should always match content provided to it. Check the definition of `match` for '"+a[a.length-1]+`'. It seems to not match the following source:
`+o);if(r.index)throw new Error("`match` must return a capture starting at index 0 (the current parse index). Did you forget a ^ at the start of the RegExp?");var F=l.parse(r,s,d);if(Array.isArray(F))Array.prototype.push.apply(g,F);else{if(F==null||typeof F!="object")throw new Error(`parse() function returned invalid parse result: '${F}'`);F.type==null&&(F.type=u),g.push(F)}d.prevCapture=r,o=o.substring(d.prevCapture[0].length)}return g},h=function(o,d){return t=Qo(d,i),!t.inline&&!t.disableAutoBlockNewlines&&(o=o+`

`),t.prevCapture=null,s(Wo(o),t)};return h},Ge=function(e){var i=function(a,t,s){return t.inline?e.exec(a):null};return i.regex=e,i},st=function(e){var i=function(a,t){return t.inline?null:e.exec(a)};return i.regex=e,i},tr=function(e){var i=function(a,t){return e.exec(a)};return i.regex=e,i},o3=typeof Symbol=="function"&&Symbol.for&&Symbol.for("react.element")||60103,$e=function(e,i,a,t){a=a||{},t=typeof t<"u"?t:!0;var s="";for(var h in a){var o=a[h];Object.prototype.hasOwnProperty.call(a,h)&&o&&(s+=" "+gi(h)+'="'+gi(o)+'"')}var d="<"+e+s+">";return t?d+i+"</"+e+">":d},ir=function(e){if(e==null)return null;try{var i=new URL(e,"https://localhost").protocol;if(i.indexOf("javascript:")===0||i.indexOf("vbscript:")===0||i.indexOf("data:")===0)return null}catch{return null}return e},Vn=/[<>&"']/g,Pn={"<":"&lt;",">":"&gt;","&":"&amp;",'"':"&quot;","'":"&#x27;","/":"&#x2F;","`":"&#96;"},gi=function(e){return String(e).replace(Vn,function(i){return Pn[i]})},Rn=/\\([^0-9A-Za-z\s])/g,ar=function(e){return e.replace(Rn,"$1")},Ga=function(e,i,a){var t=a.inline||!1;a.inline=!0;var s=e(i,a);return a.inline=t,s},Nn=function(e,i,a){var t=a.inline||!1;a.inline=!1;var s=e(i+`

`,a);return a.inline=t,s},Wa=function(e,i,a){return{content:Ga(i,e[1],a)}},er=function(){return{}},Ka="(?:[*+-]|\\d+\\.)",Go="( *)("+Ka+") +",Bo=new RegExp("^"+Go),Bn=new RegExp(Go+"[^\\n]*(?:\\n(?!\\1"+Ka+` )[^\\n]*)*(
|$)`,"gm"),Ko=/\n{2,}$/,Un=/^ (?= *`)|(` *) $/g,qn=Ko,Uo=/ *\n+$/,Fn=new RegExp("^( *)("+Ka+`) [\\s\\S]+?(?:
{2,}(?! )(?!\\1`+Ka+` )\\n*|\\s*
*$)`),Zn=/(?:^|\n)( *)$/,Qa=(function(){var e=/^ *\| *| *\| *$/g,i=/ *$/,a=/^ *-+: *$/,t=/^ *:-+: *$/,s=/^ *:-+ *$/,h=function(l){return a.test(l)?"right":t.test(l)?"center":s.test(l)?"left":null},o=function(l,r,b,v){v&&(l=l.replace(e,""));var p=l.trim().split("|");return p.map(h)},d=function(l,r,b,v){var p=b.inTable;b.inTable=!0;var c=r(l.trim(),b);b.inTable=p;var n=[[]];return c.forEach(function(m,T){m.type==="tableSeparator"?(!v||T!==0&&T!==c.length-1)&&n.push([]):(m.type==="text"&&(c[T+1]==null||c[T+1].type==="tableSeparator")&&(m.content=m.content.replace(i,"")),n[n.length-1].push(m))}),n},g=function(l,r,b,v){var p=l.trim().split(`
`);return p.map(function(c){return d(c,r,b,v)})},u=function(l){return function(r,b,v){v.inline=!0;var p=d(r[1],b,v,l),c=o(r[2],b,v,l),n=g(r[3],b,v,l);return v.inline=!1,{type:"table",header:p,align:c,cells:n}}};return{parseTable:u(!0),parseNpTable:u(!1),TABLE_REGEX:/^ *(\|.+)\n *\|( *[-:]+[-| :]*)\n((?: *\|.*(?:\n|$))*)\n*/,NPTABLE_REGEX:/^ *(\S.*\|.*)\n *([-:]+ *\|[-| :]*)\n((?:.*\|.*(?:\n|$))*)\n*/}})(),Ya="(?:\\[[^\\]]*\\]|[^\\[\\]]|\\](?=[^\\[]*\\]))*",qo=`\\s*<?((?:\\([^)]*\\)|[^\\s\\\\]|\\\\.)*?)>?(?:\\s+['"]([\\s\\S]*?)['"])?\\s*`,Wn=/mailto:/i,Fo=function(e,i,a){var t=(e[2]||e[1]).replace(/\s+/g," ").toLowerCase();if(i._defs&&i._defs[t]){var s=i._defs[t];a.target=s.target,a.title=s.title}return i._refs=i._refs||{},i._refs[t]=i._refs[t]||[],i._refs[t].push(a),a},_e=0,Ja={Array:{html:function(e,i,a){for(var t="",s=0;s<e.length;s++){var h=e[s];if(h.type==="text")for(h={type:"text",content:h.content};s+1<e.length&&e[s+1].type==="text";s++)h.content+=e[s+1].content;t+=i(h,a)}return t}},heading:{order:_e++,match:st(/^ *(#{1,6})([^\n]+?)#* *(?:\n *)+\n/),parse:function(e,i,a){return{level:e[1].length,content:Ga(i,e[2].trim(),a)}},html:function(e,i,a){return $e("h"+e.level,i(e.content,a))}},nptable:{order:_e++,match:st(Qa.NPTABLE_REGEX),parse:Qa.parseNpTable,html:null},lheading:{order:_e++,match:st(/^([^\n]+)\n *(=|-){3,} *(?:\n *)+\n/),parse:function(e,i,a){return{type:"heading",level:e[2]==="="?1:2,content:Ga(i,e[1],a)}},html:null},hr:{order:_e++,match:st(/^( *[-*_]){3,} *(?:\n *)+\n/),parse:er,html:function(e,i,a){return'<hr aria-hidden="true">'}},codeBlock:{order:_e++,match:st(/^(?:    [^\n]+\n*)+(?:\n *)+\n/),parse:function(e,i,a){var t=e[0].replace(/^    /gm,"").replace(/\n+$/,"");return{lang:void 0,content:t}},html:function(e,i,a){var t=e.lang?"markdown-code-"+e.lang:void 0,s=$e("code",gi(e.content),{class:t});return $e("pre",s)}},fence:{order:_e++,match:st(/^ *(`{3,}|~{3,}) *(?:(\S+) *)?\n([\s\S]+?)\n?\1 *(?:\n *)+\n/),parse:function(e,i,a){return{type:"codeBlock",lang:e[2]||void 0,content:e[3]}},html:null},blockQuote:{order:_e++,match:st(/^( *>[^\n]+(\n[^\n]+)*\n*)+\n{2,}/),parse:function(e,i,a){var t=e[0].replace(/^ *> ?/gm,"");return{content:i(t,a)}},html:function(e,i,a){return $e("blockquote",i(e.content,a))}},list:{order:_e++,match:function(e,i){var a=i.prevCapture==null?"":i.prevCapture[0],t=Zn.exec(a),s=i._list||!i.inline;return t&&s?(e=t[1]+e,Fn.exec(e)):null},parse:function(e,i,a){var t=e[2],s=t.length>1,h=s?+t:void 0,o=e[0].replace(qn,`
`).match(Bn),d=!1,g=o.map(function(u,l){var r=Bo.exec(u),b=r?r[0].length:0,v=new RegExp("^ {1,"+b+"}","gm"),p=u.replace(v,"").replace(Bo,""),c=l===o.length-1,n=p.indexOf(`

`)!==-1,m=n||c&&d;d=m;var T=a.inline,j=a._list;a._list=!0;var F;m?(a.inline=!1,F=p.replace(Uo,`

`)):(a.inline=!0,F=p.replace(Uo,""));var x=i(F,a);return a.inline=T,a._list=j,x});return{ordered:s,start:h,items:g}},html:function(e,i,a){var t=e.items.map(function(o){return $e("li",i(o,a))}).join(""),s=e.ordered?"ol":"ul",h={start:e.start};return $e(s,t,h)}},def:{order:_e++,match:st(/^ *\[([^\]]+)\]: *<?([^\s>]*)>?(?: +["(]([^\n]+)[")])? *\n(?: *\n)*/),parse:function(e,i,a){var t=e[1].replace(/\s+/g," ").toLowerCase(),s=e[2],h=e[3];return a._refs&&a._refs[t]&&a._refs[t].forEach(function(o){o.target=s,o.title=h}),a._defs=a._defs||{},a._defs[t]={target:s,title:h},{def:t,target:s,title:h}},html:function(){return""}},table:{order:_e++,match:st(Qa.TABLE_REGEX),parse:Qa.parseTable,html:function(e,i,a){var t=function(g){return e.align[g]==null?"":"text-align:"+e.align[g]+";"},s=e.header.map(function(g,u){return $e("th",i(g,a),{style:t(u),scope:"col"})}).join(""),h=e.cells.map(function(g){var u=g.map(function(l,r){return $e("td",i(l,a),{style:t(r)})}).join("");return $e("tr",u)}).join(""),o=$e("thead",$e("tr",s)),d=$e("tbody",h);return $e("table",o+d)}},newline:{order:_e++,match:st(/^(?:\n *)*\n/),parse:er,html:function(e,i,a){return`
`}},paragraph:{order:_e++,match:st(/^((?:[^\n]|\n(?! *\n))+)(?:\n *)+\n/),parse:Wa,html:function(e,i,a){var t={class:"paragraph"};return $e("div",i(e.content,a),t)}},escape:{order:_e++,match:Ge(/^\\([^0-9A-Za-z\s])/),parse:function(e,i,a){return{type:"text",content:e[1]}},html:null},tableSeparator:{order:_e++,match:function(e,i){return i.inTable?/^ *\| */.exec(e):null},parse:function(){return{type:"tableSeparator"}},html:function(){return" &vert; "}},autolink:{order:_e++,match:Ge(/^<([^: >]+:\/[^ >]+)>/),parse:function(e,i,a){return{type:"link",content:[{type:"text",content:e[1]}],target:e[1]}},html:null},mailto:{order:_e++,match:Ge(/^<([^ >]+@[^ >]+)>/),parse:function(e,i,a){var t=e[1],s=e[1];return Wn.test(s)||(s="mailto:"+s),{type:"link",content:[{type:"text",content:t}],target:s}},html:null},url:{order:_e++,match:Ge(/^(https?:\/\/[^\s<]+[^<.,:;"')\]\s])/),parse:function(e,i,a){return{type:"link",content:[{type:"text",content:e[1]}],target:e[1],title:void 0}},html:null},link:{order:_e++,match:Ge(new RegExp("^\\[("+Ya+")\\]\\("+qo+"\\)")),parse:function(e,i,a){var t={content:i(e[1],a),target:ar(e[2]),title:e[3]};return t},html:function(e,i,a){var t={href:ir(e.target),title:e.title};return $e("a",i(e.content,a),t)}},image:{order:_e++,match:Ge(new RegExp("^!\\[("+Ya+")\\]\\("+qo+"\\)")),parse:function(e,i,a){var t={alt:e[1],target:ar(e[2]),title:e[3]};return t},html:function(e,i,a){var t={src:ir(e.target),alt:e.alt,title:e.title};return $e("img","",t,!1)}},reflink:{order:_e++,match:Ge(new RegExp("^\\[("+Ya+")\\]\\s*\\[([^\\]]*)\\]")),parse:function(e,i,a){return Fo(e,a,{type:"link",content:i(e[1],a)})},html:null},refimage:{order:_e++,match:Ge(new RegExp("^!\\[("+Ya+")\\]\\s*\\[([^\\]]*)\\]")),parse:function(e,i,a){return Fo(e,a,{type:"image",alt:e[1]})},html:null},em:{order:_e,match:Ge(new RegExp("^\\b_((?:__|\\\\[\\s\\S]|[^\\\\_])+?)_\\b|^\\*(?=\\S)((?:\\*\\*|\\\\[\\s\\S]|\\s+(?:\\\\[\\s\\S]|[^\\s\\*\\\\]|\\*\\*)|[^\\s\\*\\\\])+?)\\*(?!\\*)")),quality:function(e){return e[0].length+.2},parse:function(e,i,a){return{content:i(e[2]||e[1],a)}},html:function(e,i,a){return $e("em",i(e.content,a))}},strong:{order:_e,match:Ge(/^\*\*((?:\\[\s\S]|[^\\])+?)\*\*(?!\*)/),quality:function(e){return e[0].length+.1},parse:Wa,html:function(e,i,a){return $e("strong",i(e.content,a))}},u:{order:_e++,match:Ge(/^__((?:\\[\s\S]|[^\\])+?)__(?!_)/),quality:function(e){return e[0].length},parse:Wa,html:function(e,i,a){return $e("u",i(e.content,a))}},del:{order:_e++,match:Ge(/^~~(?=\S)((?:\\[\s\S]|~(?!~)|[^\s~\\]|\s(?!~~))+?)~~/),parse:Wa,html:function(e,i,a){return $e("del",i(e.content,a))}},inlineCode:{order:_e++,match:Ge(/^(`+)([\s\S]*?[^`])\1(?!`)/),parse:function(e,i,a){return{content:e[2].replace(Un,"$1")}},html:function(e,i,a){return $e("code",gi(e.content))}},br:{order:_e++,match:tr(/^ {2,}\n/),parse:er,html:function(e,i,a){return"<br>"}},text:{order:_e++,match:tr(/^[\s\S]+?(?=[^0-9A-Za-z\s\u00c0-\uffff]|\n\n| {2,}\n|\w+:\S|$)/),parse:function(e,i,a){return{content:e[0]}},html:function(e,i,a){return gi(e.content)}}},Qn=function(e,i){!i&&typeof console<"u"&&console.warn("simple-markdown ruleOutput should take 'react' or 'html' as the second argument.");var a=function(t,s,h){return e[t.type][i](t,s,h)};return a},Yn=function(e){var i=function(a,t){return t=t||{},Array.isArray(a)?a.map(function(s){return i(s,t)}).join(""):e(a,i,t)};return i},Jo=function(e,i,a={}){if(!i)throw new Error("simple-markdown: outputFor: `property` must be defined. if you just upgraded, you probably need to replace `outputFor` with `reactFor`");var t,s=e.Array||Ja.Array,h=s[i];if(!h)throw new Error("simple-markdown: outputFor: to join nodes of type `"+i+"` you must provide an `Array:` joiner rule with that type, Please see the docs for details on specifying an Array rule.");var o=h,d=function(u,l){return l=l||t,t=l,Array.isArray(u)?o(u,d,l):e[u.type][i](u,d,l)},g=function(u,l){return t=Qo(l,a),d(u,t)};return g},Xa=Yo(Ja),Xo=function(e,i){return i=i||{},i.inline=!1,Xa(e,i)},Gn=function(e,i){return i=i||{},i.inline=!0,Xa(e,i)},Zo=function(e,i){var a=Ko.test(e);return i=i||{},i.inline=!a,Xa(e,i)},el=Jo(Ja,"html"),Kn=function(e,i){return el(Xo(e,i),i)},Jn={defaultRules:Ja,parserFor:Yo,outputFor:Jo,inlineRegex:Ge,blockRegex:st,anyScopeRegex:tr,parseInline:Ga,parseBlock:Nn,markdownToHtml:Kn,defaultBlockParse:Xo,defaultInlineParse:Gn,defaultImplicitParse:Zo,defaultHtmlOutput:el,preprocess:Wo,sanitizeText:gi,sanitizeUrl:ir,unescapeUrl:ar,htmlTag:$e,defaultRawParse:Xa,ruleOutput:Qn,htmlFor:Yn,defaultParse:function(...e){return typeof console<"u"&&console.warn("defaultParse is deprecated, please use `defaultImplicitParse`"),Zo.apply(null,e)},defaultOutput:function(...e){return typeof console<"u"&&console.warn("defaultOutput is deprecated, please use `defaultReactOutput`"),defaultReactOutput.apply(null,e)}};sr.default=Jn});var Oe=ye(be=>{"use strict";Object.defineProperty(be,"__esModule",{value:!0});be.GuildNavigationRegex=be.SlashCommandRegex=be.SubtextRegex=be.HeadingRegex=be.TimestampRegex=be.TextRegex=be.StrikeThroughRegex=be.SpoilerRegex=be.EmoticonRegex=be.CodeBlockRegex=be.BlockQuoteRegex=be.HereRegex=be.EveryoneRegex=be.UserMentionRegex=be.RoleMentionRegex=be.EmojiRegex=be.ChannelMentionRegex=void 0;be.ChannelMentionRegex=/^<#(\d{17,20})>/;be.EmojiRegex=/^<(a)?:(\w{2,32}):(\d{17,21})>/;be.RoleMentionRegex=/^<@&(\d{17,20})>/;be.UserMentionRegex=/^<@!?(\d{17,20})>/;be.EveryoneRegex=/^@everyone/;be.HereRegex=/^@here/;be.BlockQuoteRegex=/^( *>>> ([\s\S]*))|^( *> [^\n]*(\n *> [^\n]*)*\n?)/;be.CodeBlockRegex=/^```(([a-z0-9_+\-.#]+?)\n+)?\n*([^]+?)\n*```/i;be.EmoticonRegex=/^(¯\\_\(ツ\)_\/¯)/;be.SpoilerRegex=/^\|\|([\s\S]+?)\|\|/;be.StrikeThroughRegex=/^~~([\s\S]+?)~~(?!_)/;be.TextRegex=/^[\s\S]+?(?=[^0-9A-Za-z\s]|\n\n|\n|\w+:\S|$)/;be.TimestampRegex=/^<t:(-?\d+)(?::(R|t|T|d|D|f|F))?>/;be.HeadingRegex=/^(#{1,3}) +([^\n]+?)(\n|$)/;be.SubtextRegex=/^-# +([^\n]+?)(\n|$)/;be.SlashCommandRegex=/^<\/([-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}(?: [-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}){0,2})?:(\d{17,21})>/u;be.GuildNavigationRegex=/^<(\d{17,20}):(?:(customize|browse|guide)|(linked-roles)(:\d{17,20})?)>/});var tl=ye(bi=>{"use strict";var Xn=bi&&bi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(bi,"__esModule",{value:!0});bi.guildNavigation=void 0;var ed=Xn(Te()),td=Oe();bi.guildNavigation={order:ed.default.defaultRules.strong.order,match:e=>td.GuildNavigationRegex.exec(e),parse:function(e){var i,a,t;let s=(i=e[2])!==null&&i!==void 0?i:e[3];if(s==="linked-roles"){let h=(t=(a=e[4])===null||a===void 0?void 0:a.slice(1))!==null&&t!==void 0?t:null;return{id:e[1],navigation:s,roleId:h}}else return{id:e[1],navigation:s}}}});var il=ye(_i=>{"use strict";var id=_i&&_i.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(_i,"__esModule",{value:!0});_i.slashCommand=void 0;var ad=id(Te()),sd=Oe();_i.slashCommand={order:ad.default.defaultRules.strong.order,match:e=>sd.SlashCommandRegex.exec(e),parse:function(e){let i=e[1].split(" "),a={fullName:e[1],name:i[0],subcommand:null,subcommandGroup:null,id:e[2]};return i.length==2&&(a.subcommand=i[1]),i.length===3&&(a.subcommandGroup=i[1],a.subcommand=i[2]),a}}});var al=ye(yi=>{"use strict";var rd=yi&&yi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(yi,"__esModule",{value:!0});yi.everyone=void 0;var od=rd(Te()),ld=Oe();yi.everyone={order:od.default.defaultRules.strong.order,match:e=>ld.EveryoneRegex.exec(e),parse:function(){return{}}}});var sl=ye(es=>{"use strict";Object.defineProperty(es,"__esModule",{value:!0});es.TwemojiRegex=void 0;es.TwemojiRegex=/^((?:\ud83d\udc68\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83e\uddd1\ud83c[\udffc-\udfff]|\ud83e\uddd1\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83e\uddd1\ud83c[\udffb\udffd-\udfff]|\ud83e\uddd1\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83e\uddd1\ud83c[\udffb\udffc\udffe\udfff]|\ud83e\uddd1\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83e\uddd1\ud83c[\udffb-\udffd\udfff]|\ud83e\uddd1\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83e\uddd1\ud83c[\udffb-\udffe]|\ud83d\udc68\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffb\u200d\ud83d\udc30\u200d\ud83d\udc68\ud83c[\udffc-\udfff]|\ud83d\udc68\ud83c\udffb\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffc-\udfff]|\ud83d\udc68\ud83c\udffb\u200d\ud83e\udeef\u200d\ud83d\udc68\ud83c[\udffc-\udfff]|\ud83d\udc68\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffc\u200d\ud83d\udc30\u200d\ud83d\udc68\ud83c[\udffb\udffd-\udfff]|\ud83d\udc68\ud83c\udffc\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb\udffd-\udfff]|\ud83d\udc68\ud83c\udffc\u200d\ud83e\udeef\u200d\ud83d\udc68\ud83c[\udffb\udffd-\udfff]|\ud83d\udc68\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffd\u200d\ud83d\udc30\u200d\ud83d\udc68\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc68\ud83c\udffd\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc68\ud83c\udffd\u200d\ud83e\udeef\u200d\ud83d\udc68\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc68\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udffe\u200d\ud83d\udc30\u200d\ud83d\udc68\ud83c[\udffb-\udffd\udfff]|\ud83d\udc68\ud83c\udffe\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb-\udffd\udfff]|\ud83d\udc68\ud83c\udffe\u200d\ud83e\udeef\u200d\ud83d\udc68\ud83c[\udffb-\udffd\udfff]|\ud83d\udc68\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc68\ud83c\udfff\u200d\ud83d\udc30\u200d\ud83d\udc68\ud83c[\udffb-\udffe]|\ud83d\udc68\ud83c\udfff\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb-\udffe]|\ud83d\udc68\ud83c\udfff\u200d\ud83e\udeef\u200d\ud83d\udc68\ud83c[\udffb-\udffe]|\ud83d\udc69\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\ud83d\udc30\u200d\ud83d\udc69\ud83c[\udffc-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffc-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\ud83e\udd1d\u200d\ud83d\udc69\ud83c[\udffc-\udfff]|\ud83d\udc69\ud83c\udffb\u200d\ud83e\udeef\u200d\ud83d\udc69\ud83c[\udffc-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\ud83d\udc30\u200d\ud83d\udc69\ud83c[\udffb\udffd-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb\udffd-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\ud83e\udd1d\u200d\ud83d\udc69\ud83c[\udffb\udffd-\udfff]|\ud83d\udc69\ud83c\udffc\u200d\ud83e\udeef\u200d\ud83d\udc69\ud83c[\udffb\udffd-\udfff]|\ud83d\udc69\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffd\u200d\ud83d\udc30\u200d\ud83d\udc69\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc69\ud83c\udffd\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc69\ud83c\udffd\u200d\ud83e\udd1d\u200d\ud83d\udc69\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc69\ud83c\udffd\u200d\ud83e\udeef\u200d\ud83d\udc69\ud83c[\udffb\udffc\udffe\udfff]|\ud83d\udc69\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udffe\u200d\ud83d\udc30\u200d\ud83d\udc69\ud83c[\udffb-\udffd\udfff]|\ud83d\udc69\ud83c\udffe\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb-\udffd\udfff]|\ud83d\udc69\ud83c\udffe\u200d\ud83e\udd1d\u200d\ud83d\udc69\ud83c[\udffb-\udffd\udfff]|\ud83d\udc69\ud83c\udffe\u200d\ud83e\udeef\u200d\ud83d\udc69\ud83c[\udffb-\udffd\udfff]|\ud83d\udc69\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc68\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83d\udc69\ud83c[\udffb-\udfff]|\ud83d\udc69\ud83c\udfff\u200d\ud83d\udc30\u200d\ud83d\udc69\ud83c[\udffb-\udffe]|\ud83d\udc69\ud83c\udfff\u200d\ud83e\udd1d\u200d\ud83d\udc68\ud83c[\udffb-\udffe]|\ud83d\udc69\ud83c\udfff\u200d\ud83e\udd1d\u200d\ud83d\udc69\ud83c[\udffb-\udffe]|\ud83d\udc69\ud83c\udfff\u200d\ud83e\udeef\u200d\ud83d\udc69\ud83c[\udffb-\udffe]|\ud83e\uddd1\ud83c\udffb\u200d\u2764\ufe0f\u200d\ud83e\uddd1\ud83c[\udffc-\udfff]|\ud83e\uddd1\ud83c\udffb\u200d\ud83d\udc30\u200d\ud83e\uddd1\ud83c[\udffc-\udfff]|\ud83e\uddd1\ud83c\udffb\u200d\ud83e\udd1d\u200d\ud83e\uddd1\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udffb\u200d\ud83e\udeef\u200d\ud83e\uddd1\ud83c[\udffc-\udfff]|\ud83e\uddd1\ud83c\udffc\u200d\u2764\ufe0f\u200d\ud83e\uddd1\ud83c[\udffb\udffd-\udfff]|\ud83e\uddd1\ud83c\udffc\u200d\ud83d\udc30\u200d\ud83e\uddd1\ud83c[\udffb\udffd-\udfff]|\ud83e\uddd1\ud83c\udffc\u200d\ud83e\udd1d\u200d\ud83e\uddd1\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udffc\u200d\ud83e\udeef\u200d\ud83e\uddd1\ud83c[\udffb\udffd-\udfff]|\ud83e\uddd1\ud83c\udffd\u200d\u2764\ufe0f\u200d\ud83e\uddd1\ud83c[\udffb\udffc\udffe\udfff]|\ud83e\uddd1\ud83c\udffd\u200d\ud83d\udc30\u200d\ud83e\uddd1\ud83c[\udffb\udffc\udffe\udfff]|\ud83e\uddd1\ud83c\udffd\u200d\ud83e\udd1d\u200d\ud83e\uddd1\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udffd\u200d\ud83e\udeef\u200d\ud83e\uddd1\ud83c[\udffb\udffc\udffe\udfff]|\ud83e\uddd1\ud83c\udffe\u200d\u2764\ufe0f\u200d\ud83e\uddd1\ud83c[\udffb-\udffd\udfff]|\ud83e\uddd1\ud83c\udffe\u200d\ud83d\udc30\u200d\ud83e\uddd1\ud83c[\udffb-\udffd\udfff]|\ud83e\uddd1\ud83c\udffe\u200d\ud83e\udd1d\u200d\ud83e\uddd1\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udffe\u200d\ud83e\udeef\u200d\ud83e\uddd1\ud83c[\udffb-\udffd\udfff]|\ud83e\uddd1\ud83c\udfff\u200d\u2764\ufe0f\u200d\ud83e\uddd1\ud83c[\udffb-\udffe]|\ud83e\uddd1\ud83c\udfff\u200d\ud83d\udc30\u200d\ud83e\uddd1\ud83c[\udffb-\udffe]|\ud83e\uddd1\ud83c\udfff\u200d\ud83e\udd1d\u200d\ud83e\uddd1\ud83c[\udffb-\udfff]|\ud83e\uddd1\ud83c\udfff\u200d\ud83e\udeef\u200d\ud83e\uddd1\ud83c[\udffb-\udffe]|\ud83d\udc68\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d\udc68|\ud83d\udc69\u200d\u2764\ufe0f\u200d\ud83d\udc8b\u200d\ud83d[\udc68\udc69]|\ud83e\udef1\ud83c\udffb\u200d\ud83e\udef2\ud83c[\udffc-\udfff]|\ud83e\udef1\ud83c\udffc\u200d\ud83e\udef2\ud83c[\udffb\udffd-\udfff]|\ud83e\udef1\ud83c\udffd\u200d\ud83e\udef2\ud83c[\udffb\udffc\udffe\udfff]|\ud83e\udef1\ud83c\udffe\u200d\ud83e\udef2\ud83c[\udffb-\udffd\udfff]|\ud83e\udef1\ud83c\udfff\u200d\ud83e\udef2\ud83c[\udffb-\udffe]|\ud83d\udc68\u200d\u2764\ufe0f\u200d\ud83d\udc68|\ud83d\udc69\u200d\u2764\ufe0f\u200d\ud83d[\udc68\udc69]|\ud83e\uddd1\u200d\ud83e\udd1d\u200d\ud83e\uddd1|\ud83d\udc6f\ud83c\udffb\u200d\u2640\ufe0f|\ud83d\udc6f\ud83c\udffb\u200d\u2642\ufe0f|\ud83d\udc6f\ud83c\udffc\u200d\u2640\ufe0f|\ud83d\udc6f\ud83c\udffc\u200d\u2642\ufe0f|\ud83d\udc6f\ud83c\udffd\u200d\u2640\ufe0f|\ud83d\udc6f\ud83c\udffd\u200d\u2642\ufe0f|\ud83d\udc6f\ud83c\udffe\u200d\u2640\ufe0f|\ud83d\udc6f\ud83c\udffe\u200d\u2642\ufe0f|\ud83d\udc6f\ud83c\udfff\u200d\u2640\ufe0f|\ud83d\udc6f\ud83c\udfff\u200d\u2642\ufe0f|\ud83e\udd3c\ud83c\udffb\u200d\u2640\ufe0f|\ud83e\udd3c\ud83c\udffb\u200d\u2642\ufe0f|\ud83e\udd3c\ud83c\udffc\u200d\u2640\ufe0f|\ud83e\udd3c\ud83c\udffc\u200d\u2642\ufe0f|\ud83e\udd3c\ud83c\udffd\u200d\u2640\ufe0f|\ud83e\udd3c\ud83c\udffd\u200d\u2642\ufe0f|\ud83e\udd3c\ud83c\udffe\u200d\u2640\ufe0f|\ud83e\udd3c\ud83c\udffe\u200d\u2642\ufe0f|\ud83e\udd3c\ud83c\udfff\u200d\u2640\ufe0f|\ud83e\udd3c\ud83c\udfff\u200d\u2642\ufe0f|\ud83d\udc6f\u200d\u2640\ufe0f|\ud83d\udc6f\u200d\u2642\ufe0f|\ud83e\udd3c\u200d\u2640\ufe0f|\ud83e\udd3c\u200d\u2642\ufe0f|\ud83d\udc6b\ud83c[\udffb-\udfff]|\ud83d\udc6c\ud83c[\udffb-\udfff]|\ud83d\udc6d\ud83c[\udffb-\udfff]|\ud83d\udc6f\ud83c[\udffb-\udfff]|\ud83d\udc8f\ud83c[\udffb-\udfff]|\ud83d\udc91\ud83c[\udffb-\udfff]|\ud83e\udd1d\ud83c[\udffb-\udfff]|\ud83e\udd3c\ud83c[\udffb-\udfff]|\ud83d[\udc6b-\udc6d\udc6f\udc8f\udc91]|\ud83e[\udd1d\udd3c])|(?:\ud83d[\udc68\udc69]|\ud83e\uddd1)(?:\ud83c[\udffb-\udfff])?\u200d(?:\u2695\ufe0f|\u2696\ufe0f|\u2708\ufe0f|\ud83c[\udf3e\udf73\udf7c\udf84\udf93\udfa4\udfa8\udfeb\udfed]|\ud83d[\udcbb\udcbc\udd27\udd2c\ude80\ude92]|\ud83e[\uddaf-\uddb3\uddbc\uddbd\ude70])(?:\u200d\u27a1\ufe0f)?|(?:\ud83c[\udfcb\udfcc]|\ud83d[\udd74\udd75]|\u26f9)((?:\ud83c[\udffb-\udfff]|\ufe0f)\u200d[\u2640\u2642]\ufe0f(?:\u200d\u27a1\ufe0f)?)|(?:\ud83c[\udfc3\udfc4\udfca]|\ud83d[\udc6e\udc70\udc71\udc73\udc77\udc81\udc82\udc86\udc87\ude45-\ude47\ude4b\ude4d\ude4e\udea3\udeb4-\udeb6]|\ud83e[\udd26\udd35\udd37-\udd39\udd3d\udd3e\uddb8\uddb9\uddcd-\uddcf\uddd4\uddd6-\udddd])(?:\ud83c[\udffb-\udfff])?\u200d[\u2640\u2642]\ufe0f(?:\u200d\u27a1\ufe0f)?|(?:\ud83d\udc68\u200d\ud83d\udc68\u200d\ud83d\udc66\u200d\ud83d\udc66|\ud83d\udc68\u200d\ud83d\udc68\u200d\ud83d\udc67\u200d\ud83d[\udc66\udc67]|\ud83d\udc68\u200d\ud83d\udc69\u200d\ud83d\udc66\u200d\ud83d\udc66|\ud83d\udc68\u200d\ud83d\udc69\u200d\ud83d\udc67\u200d\ud83d[\udc66\udc67]|\ud83d\udc69\u200d\ud83d\udc69\u200d\ud83d\udc66\u200d\ud83d\udc66|\ud83d\udc69\u200d\ud83d\udc69\u200d\ud83d\udc67\u200d\ud83d[\udc66\udc67]|\ud83e\uddd1\u200d\ud83e\uddd1\u200d\ud83e\uddd2\u200d\ud83e\uddd2|\ud83d\udc68\u200d\ud83d\udc66\u200d\ud83d\udc66|\ud83d\udc68\u200d\ud83d\udc67\u200d\ud83d[\udc66\udc67]|\ud83d\udc68\u200d\ud83d\udc68\u200d\ud83d[\udc66\udc67]|\ud83d\udc68\u200d\ud83d\udc69\u200d\ud83d[\udc66\udc67]|\ud83d\udc69\u200d\ud83d\udc66\u200d\ud83d\udc66|\ud83d\udc69\u200d\ud83d\udc67\u200d\ud83d[\udc66\udc67]|\ud83d\udc69\u200d\ud83d\udc69\u200d\ud83d[\udc66\udc67]|\ud83e\uddd1\u200d\ud83e\uddd1\u200d\ud83e\uddd2|\ud83e\uddd1\u200d\ud83e\uddd2\u200d\ud83e\uddd2|\ud83c\udff3\ufe0f\u200d\u26a7\ufe0f|\ud83c\udff3\ufe0f\u200d\ud83c\udf08|\ud83d\ude36\u200d\ud83c\udf2b\ufe0f|\u26d3\ufe0f\u200d\ud83d\udca5|\u2764\ufe0f\u200d\ud83d\udd25|\u2764\ufe0f\u200d\ud83e\ude79|\ud83c\udf44\u200d\ud83d\udfeb|\ud83c\udf4b\u200d\ud83d\udfe9|\ud83c\udff4\u200d\u2620\ufe0f|\ud83d\udc15\u200d\ud83e\uddba|\ud83d\udc26\u200d\ud83d\udd25|\ud83d\udc3b\u200d\u2744\ufe0f|\ud83d\udc41\u200d\ud83d\udde8|\ud83d\udc68\u200d\ud83d[\udc66\udc67]|\ud83d\udc69\u200d\ud83d[\udc66\udc67]|\ud83d\ude2e\u200d\ud83d\udca8|\ud83d\ude35\u200d\ud83d\udcab|\ud83d\ude42\u200d\u2194\ufe0f|\ud83d\ude42\u200d\u2195\ufe0f|\ud83e\uddd1\u200d\ud83e\uddd2|\ud83e\uddde\u200d\u2640\ufe0f|\ud83e\uddde\u200d\u2642\ufe0f|\ud83e\udddf\u200d\u2640\ufe0f|\ud83e\udddf\u200d\u2642\ufe0f|\ud83d\udc08\u200d\u2b1b|\ud83d\udc26\u200d\u2b1b)|[#*0-9]\ufe0f?\u20e3|(?:[©®\u2122\u265f]\ufe0f)|(?:\ud83c[\udc04\udd70\udd71\udd7e\udd7f\ude02\ude1a\ude2f\ude37\udf21\udf24-\udf2c\udf36\udf7d\udf96\udf97\udf99-\udf9b\udf9e\udf9f\udfcd\udfce\udfd4-\udfdf\udff3\udff5\udff7]|\ud83d[\udc3f\udc41\udcfd\udd49\udd4a\udd6f\udd70\udd73\udd76-\udd79\udd87\udd8a-\udd8d\udda5\udda8\uddb1\uddb2\uddbc\uddc2-\uddc4\uddd1-\uddd3\udddc-\uddde\udde1\udde3\udde8\uddef\uddf3\uddfa\udecb\udecd-\udecf\udee0-\udee5\udee9\udef0\udef3]|[\u203c\u2049\u2139\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf\u23ed-\u23ef\u23f1\u23f2\u23f8-\u23fa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe\u2600-\u2604\u260e\u2611\u2614\u2615\u2618\u2620\u2622\u2623\u2626\u262a\u262e\u262f\u2638-\u263a\u2640\u2642\u2648-\u2653\u2660\u2663\u2665\u2666\u2668\u267b\u267f\u2692-\u2697\u2699\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab\u26b0\u26b1\u26bd\u26be\u26c4\u26c5\u26c8\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea\u26f0-\u26f5\u26f8\u26fa\u26fd\u2702\u2708\u2709\u270f\u2712\u2714\u2716\u271d\u2721\u2733\u2734\u2744\u2747\u2757\u2763\u2764\u27a1\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u3030\u303d\u3297\u3299])(?:\ufe0f|(?!\ufe0e))|(?:(?:\ud83c[\udfcb\udfcc]|\ud83d[\udd74\udd75\udd90]|\ud83e\udef0|[\u261d\u26f7\u26f9\u270c\u270d])(?:\ufe0f|(?!\ufe0e))|(?:\ud83c\udfc3|\ud83d\udeb6|\ud83e\uddce)(?:\ud83c[\udffb-\udfff])?(?:\u200d\u27a1\ufe0f)?|(?:\ud83c[\udf85\udfc2\udfc4\udfc7\udfca]|\ud83d[\udc42\udc43\udc46-\udc50\udc66-\udc69\udc6e\udc70-\udc78\udc7c\udc81-\udc83\udc85-\udc87\udcaa\udd7a\udd95\udd96\ude45-\ude47\ude4b-\ude4f\udea3\udeb4\udeb5\udec0\udecc]|\ud83e[\udd0c\udd0f\udd18-\udd1c\udd1e\udd1f\udd26\udd30-\udd39\udd3d\udd3e\udd77\uddb5\uddb6\uddb8\uddb9\uddbb\uddcd\uddcf\uddd1-\udddd\udec3-\udec5\udef1-\udef8]|[\u270a\u270b]))(?:\ud83c[\udffb-\udfff])?|(?:\ud83c\udff4\udb40\udc67\udb40\udc62\udb40\udc65\udb40\udc6e\udb40\udc67\udb40\udc7f|\ud83c\udff4\udb40\udc67\udb40\udc62\udb40\udc73\udb40\udc63\udb40\udc74\udb40\udc7f|\ud83c\udff4\udb40\udc67\udb40\udc62\udb40\udc77\udb40\udc6c\udb40\udc73\udb40\udc7f|\ud83c\udde6\ud83c[\udde8-\uddec\uddee\uddf1\uddf2\uddf4\uddf6-\uddfa\uddfc\uddfd\uddff]|\ud83c\udde7\ud83c[\udde6\udde7\udde9-\uddef\uddf1-\uddf4\uddf6-\uddf9\uddfb\uddfc\uddfe\uddff]|\ud83c\udde8\ud83c[\udde6\udde8\udde9\uddeb-\uddee\uddf0-\uddf7\uddfa-\uddff]|\ud83c\udde9\ud83c[\uddea\uddec\uddef\uddf0\uddf2\uddf4\uddff]|\ud83c\uddea\ud83c[\udde6\udde8\uddea\uddec\udded\uddf7-\uddfa]|\ud83c\uddeb\ud83c[\uddee-\uddf0\uddf2\uddf4\uddf7]|\ud83c\uddec\ud83c[\udde6\udde7\udde9-\uddee\uddf1-\uddf3\uddf5-\uddfa\uddfc\uddfe]|\ud83c\udded\ud83c[\uddf0\uddf2\uddf3\uddf7\uddf9\uddfa]|\ud83c\uddee\ud83c[\udde8-\uddea\uddf1-\uddf4\uddf6-\uddf9]|\ud83c\uddef\ud83c[\uddea\uddf2\uddf4\uddf5]|\ud83c\uddf0\ud83c[\uddea\uddec-\uddee\uddf2\uddf3\uddf5\uddf7\uddfc\uddfe\uddff]|\ud83c\uddf1\ud83c[\udde6-\udde8\uddee\uddf0\uddf7-\uddfb\uddfe]|\ud83c\uddf2\ud83c[\udde6\udde8-\udded\uddf0-\uddff]|\ud83c\uddf3\ud83c[\udde6\udde8\uddea-\uddec\uddee\uddf1\uddf4\uddf5\uddf7\uddfa\uddff]|\ud83c\uddf4\ud83c\uddf2|\ud83c\uddf5\ud83c[\udde6\uddea-\udded\uddf0-\uddf3\uddf7-\uddf9\uddfc\uddfe]|\ud83c\uddf6\ud83c\udde6|\ud83c\uddf7\ud83c[\uddea\uddf4\uddf8\uddfa\uddfc]|\ud83c\uddf8\ud83c[\udde6-\uddea\uddec-\uddf4\uddf7-\uddf9\uddfb\uddfd-\uddff]|\ud83c\uddf9\ud83c[\udde6\udde8\udde9\uddeb-\udded\uddef-\uddf4\uddf7\uddf9\uddfb\uddfc\uddff]|\ud83c\uddfa\ud83c[\udde6\uddec\uddf2\uddf3\uddf8\uddfe\uddff]|\ud83c\uddfb\ud83c[\udde6\udde8\uddea\uddec\uddee\uddf3\uddfa]|\ud83c\uddfc\ud83c[\uddeb\uddf8]|\ud83c\uddfd\ud83c\uddf0|\ud83c\uddfe\ud83c[\uddea\uddf9]|\ud83c\uddff\ud83c[\udde6\uddf2\uddfc]|\ud83c[\udccf\udd8e\udd91-\udd9a\udde6-\uddff\ude01\ude32-\ude36\ude38-\ude3a\ude50\ude51\udf00-\udf20\udf2d-\udf35\udf37-\udf7c\udf7e-\udf84\udf86-\udf93\udfa0-\udfc1\udfc5\udfc6\udfc8\udfc9\udfcf-\udfd3\udfe0-\udff0\udff4\udff8-\udfff]|\ud83d[\udc00-\udc3e\udc40\udc44\udc45\udc51-\udc65\udc6a\udc79-\udc7b\udc7d-\udc80\udc84\udc88-\udc8e\udc90\udc92-\udca9\udcab-\udcfc\udcff-\udd3d\udd4b-\udd4e\udd50-\udd67\udda4\uddfb-\ude44\ude48-\ude4a\ude80-\udea2\udea4-\udeb3\udeb7-\udebf\udec1-\udec5\uded0-\uded2\uded5-\uded8\udedc-\udedf\udeeb\udeec\udef4-\udefc\udfe0-\udfeb\udff0]|\ud83e[\udd0d\udd0e\udd10-\udd17\udd20-\udd25\udd27-\udd2f\udd3a\udd3f-\udd45\udd47-\udd76\udd78-\uddb4\uddb7\uddba\uddbc-\uddcc\uddd0\uddde-\uddff\ude70-\ude7c\ude80-\ude8a\ude8e-\udec2\udec6\udec8\udecd-\udedc\udedf-\udeea\udeef]|[\u23e9-\u23ec\u23f0\u23f3\u267e\u26ce\u2705\u2728\u274c\u274e\u2753-\u2755\u2795-\u2797\u27b0\u27bf\ue50a])|\ufe0f)/});var rl=ye(xi=>{"use strict";var nd=xi&&xi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(xi,"__esModule",{value:!0});xi.twemoji=void 0;var dd=nd(Te()),cd=sl();xi.twemoji={order:dd.default.defaultRules.strong.order,match:e=>cd.TwemojiRegex.exec(e),parse:function(e){return{name:e[0]}}}});var ol=ye(zi=>{"use strict";var hd=zi&&zi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(zi,"__esModule",{value:!0});zi.channel=void 0;var ud=hd(Te()),md=Oe();zi.channel={order:ud.default.defaultRules.strong.order,match:e=>md.ChannelMentionRegex.exec(e),parse:function(e){return{id:e[1]}}}});var ll=ye(wi=>{"use strict";var fd=wi&&wi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(wi,"__esModule",{value:!0});wi.timestamp=void 0;var pd=fd(Te()),vd=Oe();wi.timestamp={order:pd.default.defaultRules.strong.order,match:e=>vd.TimestampRegex.exec(e),parse:function(e){return{timestamp:e[1],format:e[2]}}}});var bt=ye(ts=>{"use strict";Object.defineProperty(ts,"__esModule",{value:!0});ts.extend=void 0;var gd=(e,i)=>Object.assign({},i,e);ts.extend=gd});var nl=ye(ki=>{"use strict";var bd=ki&&ki.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(ki,"__esModule",{value:!0});ki.blockQuote=void 0;var _d=bd(Te()),yd=bt(),xd=Oe();ki.blockQuote=(0,yd.extend)({match:function(e,i,a){return!/^$|\n *$/.test(a)||i.inQuote?null:xd.BlockQuoteRegex.exec(e)},parse:function(e,i,a){let t=e[0],h=!!/^ *>>> ?/.exec(t)?/^ *>>> ?/:/^ *> ?/gm,o=t.replace(h,"");return{content:i(o,Object.assign({},a,{inQuote:!0})),type:"blockQuote"}}},_d.default.defaultRules.blockQuote)});var cl=ye(Mi=>{"use strict";var zd=Mi&&Mi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Mi,"__esModule",{value:!0});Mi.strikethrough=void 0;var dl=zd(Te()),wd=bt(),kd=Oe();Mi.strikethrough=(0,wd.extend)({match:dl.default.inlineRegex(kd.StrikeThroughRegex)},dl.default.defaultRules.del)});var ul=ye(Ti=>{"use strict";var Md=Ti&&Ti.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ti,"__esModule",{value:!0});Ti.codeBlock=void 0;var hl=Md(Te()),Td=bt(),$d=Oe();Ti.codeBlock=(0,Td.extend)({match:hl.default.inlineRegex($d.CodeBlockRegex),parse:function(e,i,a){return{lang:(e[2]||"").trim(),content:e[3]||"",inQuote:a.inQuote||!1}}},hl.default.defaultRules.codeBlock)});var ml=ye($i=>{"use strict";var Cd=$i&&$i.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty($i,"__esModule",{value:!0});$i.emoji=void 0;var Ed=Cd(Te()),jd=Oe();$i.emoji={order:Ed.default.defaultRules.strong.order,match:e=>jd.EmojiRegex.exec(e),parse:function(e){return{animated:e[1]==="a",name:e[2],id:e[3]}}}});var fl=ye(Ci=>{"use strict";var Sd=Ci&&Ci.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ci,"__esModule",{value:!0});Ci.role=void 0;var Dd=Sd(Te()),Hd=Oe();Ci.role={order:Dd.default.defaultRules.strong.order,match:e=>Hd.RoleMentionRegex.exec(e),parse:function(e){return{id:e[1]}}}});var pl=ye(Ei=>{"use strict";var Ad=Ei&&Ei.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ei,"__esModule",{value:!0});Ei.autolink=void 0;var Ld=Ad(Te()),Od=bt();Ei.autolink=(0,Od.extend)({parse:e=>({content:[{type:"text",content:e[1]}],target:e[1]})},Ld.default.defaultRules.autolink)});var vl=ye(ji=>{"use strict";var Id=ji&&ji.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(ji,"__esModule",{value:!0});ji.here=void 0;var Vd=Id(Te()),Pd=Oe();ji.here={order:Vd.default.defaultRules.strong.order,match:e=>Pd.HereRegex.exec(e),parse:function(){return{}}}});var gl=ye(Si=>{"use strict";var Rd=Si&&Si.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Si,"__esModule",{value:!0});Si.emoticon=void 0;var Nd=Rd(Te()),Bd=Oe();Si.emoticon={order:Nd.default.defaultRules.text.order,match:e=>Bd.EmoticonRegex.exec(e),parse:function(e){return{type:"text",content:e[1]}}}});var bl=ye(Di=>{"use strict";var Ud=Di&&Di.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Di,"__esModule",{value:!0});Di.user=void 0;var qd=Ud(Te()),Fd=Oe();Di.user={order:qd.default.defaultRules.strong.order,match:e=>Fd.UserMentionRegex.exec(e),parse:function(e){return{id:e[1],type:"user"}}}});var _l=ye(is=>{"use strict";Object.defineProperty(is,"__esModule",{value:!0});is.spoiler=void 0;var Zd=Oe();is.spoiler={order:0,match:e=>Zd.SpoilerRegex.exec(e),parse:function(e,i,a){return{content:i(e[1],a)}}}});var yl=ye(Hi=>{"use strict";var Wd=Hi&&Hi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Hi,"__esModule",{value:!0});Hi.heading=void 0;var Qd=Wd(Te()),Yd=bt(),Gd=Oe();Hi.heading=(0,Yd.extend)({match:function(e,i){return i.prevCapture===null||i.prevCapture.slice(-1)[0]===`
`?Gd.HeadingRegex.exec(e):null}},Qd.default.defaultRules.heading)});var xl=ye(Ai=>{"use strict";var Kd=Ai&&Ai.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ai,"__esModule",{value:!0});Ai.subtext=void 0;var Jd=Kd(Te()),Xd=Oe();Ai.subtext={order:Jd.default.defaultRules.heading.order-.5,match:function(e,i){return i.prevCapture===null||i.prevCapture.slice(-1)[0]===`
`?Xd.SubtextRegex.exec(e):null},parse:function(e,i,a){return{content:i(e[1],a)}}}});var zl=ye(Li=>{"use strict";var ec=Li&&Li.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Li,"__esModule",{value:!0});Li.text=void 0;var tc=ec(Te()),ic=bt(),ac=Oe();Li.text=(0,ic.extend)({match:e=>ac.TextRegex.exec(e)},tc.default.defaultRules.text)});var wl=ye(Oi=>{"use strict";var sc=Oi&&Oi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Oi,"__esModule",{value:!0});Oi.url=void 0;var rc=sc(Te()),oc=bt();Oi.url=(0,oc.extend)({parse:e=>({content:[{type:"text",content:e[1]}],target:e[1]})},rc.default.defaultRules.url)});var Ml=ye(Ii=>{"use strict";var lc=Ii&&Ii.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Ii,"__esModule",{value:!0});Ii.em=void 0;var nc=bt(),kl=lc(Te());Ii.em=(0,nc.extend)({parse:function(e,i,a){let t=kl.default.defaultRules.em.parse(e,i,Object.assign({},a,{inEmphasis:!0}));return a.inEmphasis?t.content:t}},kl.default.defaultRules.em)});var $l=ye(Vi=>{"use strict";var dc=Vi&&Vi.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(Vi,"__esModule",{value:!0});Vi.br=void 0;var Tl=dc(Te()),cc=bt();Vi.br=(0,cc.extend)({match:Tl.default.anyScopeRegex(/^\n/)},Tl.default.defaultRules.br)});var El=ye(We=>{"use strict";var hc=We&&We.__importDefault||function(e){return e&&e.__esModule?e:{default:e}};Object.defineProperty(We,"__esModule",{value:!0});We.rulesExtended=We.rules=We.SimpleMarkdown=void 0;We.parse=Cl;var Mt=hc(Te());We.SimpleMarkdown=Mt.default;var uc=tl(),mc=il(),fc=al(),pc=rl(),vc=ol(),gc=ll(),bc=nl(),_c=cl(),yc=ul(),xc=ml(),zc=fl(),wc=pl(),kc=vl(),Mc=gl(),Tc=bl(),$c=_l(),Cc=yl(),Ec=xl(),jc=zl(),Sc=wl(),Dc=Ml(),Hc=$l();We.rules={blockQuote:bc.blockQuote,codeBlock:yc.codeBlock,newline:Mt.default.defaultRules.newline,escape:Mt.default.defaultRules.escape,autolink:wc.autolink,url:Sc.url,em:Dc.em,strong:Mt.default.defaultRules.strong,underline:Mt.default.defaultRules.u,strikethrough:_c.strikethrough,inlineCode:Mt.default.defaultRules.inlineCode,text:jc.text,emoticon:Mc.emoticon,br:Hc.br,spoiler:$c.spoiler,heading:Cc.heading,subtext:Ec.subtext,user:Tc.user,channel:vc.channel,role:zc.role,emoji:xc.emoji,everyone:fc.everyone,here:kc.here,twemoji:pc.twemoji,timestamp:gc.timestamp,slashCommand:mc.slashCommand,guildNavigation:uc.guildNavigation};We.rulesExtended=Object.assign(Object.assign({},We.rules),{link:Mt.default.defaultRules.link});var Ac=Mt.default.parserFor(We.rules),Lc=Mt.default.parserFor(We.rulesExtended);function Cl(e,i="normal"){return i==="normal"?Ac(e,{inline:!0}):Lc(e,{inline:!0})}We.default=Cl});var Sa=globalThis,Da=Sa.ShadowRoot&&(Sa.ShadyCSS===void 0||Sa.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Rs=Symbol(),lo=new WeakMap,ea=class{constructor(i,a,t){if(this._$cssResult$=!0,t!==Rs)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=i,this.t=a}get styleSheet(){let i=this.o,a=this.t;if(Da&&i===void 0){let t=a!==void 0&&a.length===1;t&&(i=lo.get(a)),i===void 0&&((this.o=i=new CSSStyleSheet).replaceSync(this.cssText),t&&lo.set(a,i))}return i}toString(){return this.cssText}},no=e=>new ea(typeof e=="string"?e:e+"",void 0,Rs),U=(e,...i)=>{let a=e.length===1?e[0]:i.reduce((t,s,h)=>t+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(s)+e[h+1],e[0]);return new ea(a,e,Rs)},co=(e,i)=>{if(Da)e.adoptedStyleSheets=i.map(a=>a instanceof CSSStyleSheet?a:a.styleSheet);else for(let a of i){let t=document.createElement("style"),s=Sa.litNonce;s!==void 0&&t.setAttribute("nonce",s),t.textContent=a.cssText,e.appendChild(t)}},Ns=Da?e=>e:e=>e instanceof CSSStyleSheet?(i=>{let a="";for(let t of i.cssRules)a+=t.cssText;return no(a)})(e):e;var{is:un,defineProperty:mn,getOwnPropertyDescriptor:fn,getOwnPropertyNames:pn,getOwnPropertySymbols:vn,getPrototypeOf:gn}=Object,Ha=globalThis,ho=Ha.trustedTypes,bn=ho?ho.emptyScript:"",_n=Ha.reactiveElementPolyfillSupport,ta=(e,i)=>e,ia={toAttribute(e,i){switch(i){case Boolean:e=e?bn:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,i){let a=e;switch(i){case Boolean:a=e!==null;break;case Number:a=e===null?null:Number(e);break;case Object:case Array:try{a=JSON.parse(e)}catch{a=null}}return a}},Aa=(e,i)=>!un(e,i),uo={attribute:!0,type:String,converter:ia,reflect:!1,useDefault:!1,hasChanged:Aa};Symbol.metadata??=Symbol("metadata"),Ha.litPropertyMetadata??=new WeakMap;var zt=class extends HTMLElement{static addInitializer(i){this._$Ei(),(this.l??=[]).push(i)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(i,a=uo){if(a.state&&(a.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(i)&&((a=Object.create(a)).wrapped=!0),this.elementProperties.set(i,a),!a.noAccessor){let t=Symbol(),s=this.getPropertyDescriptor(i,t,a);s!==void 0&&mn(this.prototype,i,s)}}static getPropertyDescriptor(i,a,t){let{get:s,set:h}=fn(this.prototype,i)??{get(){return this[a]},set(o){this[a]=o}};return{get:s,set(o){let d=s?.call(this);h?.call(this,o),this.requestUpdate(i,d,t)},configurable:!0,enumerable:!0}}static getPropertyOptions(i){return this.elementProperties.get(i)??uo}static _$Ei(){if(this.hasOwnProperty(ta("elementProperties")))return;let i=gn(this);i.finalize(),i.l!==void 0&&(this.l=[...i.l]),this.elementProperties=new Map(i.elementProperties)}static finalize(){if(this.hasOwnProperty(ta("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(ta("properties"))){let a=this.properties,t=[...pn(a),...vn(a)];for(let s of t)this.createProperty(s,a[s])}let i=this[Symbol.metadata];if(i!==null){let a=litPropertyMetadata.get(i);if(a!==void 0)for(let[t,s]of a)this.elementProperties.set(t,s)}this._$Eh=new Map;for(let[a,t]of this.elementProperties){let s=this._$Eu(a,t);s!==void 0&&this._$Eh.set(s,a)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(i){let a=[];if(Array.isArray(i)){let t=new Set(i.flat(1/0).reverse());for(let s of t)a.unshift(Ns(s))}else i!==void 0&&a.push(Ns(i));return a}static _$Eu(i,a){let t=a.attribute;return t===!1?void 0:typeof t=="string"?t:typeof i=="string"?i.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(i=>this.enableUpdating=i),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(i=>i(this))}addController(i){(this._$EO??=new Set).add(i),this.renderRoot!==void 0&&this.isConnected&&i.hostConnected?.()}removeController(i){this._$EO?.delete(i)}_$E_(){let i=new Map,a=this.constructor.elementProperties;for(let t of a.keys())this.hasOwnProperty(t)&&(i.set(t,this[t]),delete this[t]);i.size>0&&(this._$Ep=i)}createRenderRoot(){let i=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return co(i,this.constructor.elementStyles),i}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(i=>i.hostConnected?.())}enableUpdating(i){}disconnectedCallback(){this._$EO?.forEach(i=>i.hostDisconnected?.())}attributeChangedCallback(i,a,t){this._$AK(i,t)}_$ET(i,a){let t=this.constructor.elementProperties.get(i),s=this.constructor._$Eu(i,t);if(s!==void 0&&t.reflect===!0){let h=(t.converter?.toAttribute!==void 0?t.converter:ia).toAttribute(a,t.type);this._$Em=i,h==null?this.removeAttribute(s):this.setAttribute(s,h),this._$Em=null}}_$AK(i,a){let t=this.constructor,s=t._$Eh.get(i);if(s!==void 0&&this._$Em!==s){let h=t.getPropertyOptions(s),o=typeof h.converter=="function"?{fromAttribute:h.converter}:h.converter?.fromAttribute!==void 0?h.converter:ia;this._$Em=s;let d=o.fromAttribute(a,h.type);this[s]=d??this._$Ej?.get(s)??d,this._$Em=null}}requestUpdate(i,a,t,s=!1,h){if(i!==void 0){let o=this.constructor;if(s===!1&&(h=this[i]),t??=o.getPropertyOptions(i),!((t.hasChanged??Aa)(h,a)||t.useDefault&&t.reflect&&h===this._$Ej?.get(i)&&!this.hasAttribute(o._$Eu(i,t))))return;this.C(i,a,t)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(i,a,{useDefault:t,reflect:s,wrapped:h},o){t&&!(this._$Ej??=new Map).has(i)&&(this._$Ej.set(i,o??a??this[i]),h!==!0||o!==void 0)||(this._$AL.has(i)||(this.hasUpdated||t||(a=void 0),this._$AL.set(i,a)),s===!0&&this._$Em!==i&&(this._$Eq??=new Set).add(i))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(a){Promise.reject(a)}let i=this.scheduleUpdate();return i!=null&&await i,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[s,h]of this._$Ep)this[s]=h;this._$Ep=void 0}let t=this.constructor.elementProperties;if(t.size>0)for(let[s,h]of t){let{wrapped:o}=h,d=this[s];o!==!0||this._$AL.has(s)||d===void 0||this.C(s,void 0,h,d)}}let i=!1,a=this._$AL;try{i=this.shouldUpdate(a),i?(this.willUpdate(a),this._$EO?.forEach(t=>t.hostUpdate?.()),this.update(a)):this._$EM()}catch(t){throw i=!1,this._$EM(),t}i&&this._$AE(a)}willUpdate(i){}_$AE(i){this._$EO?.forEach(a=>a.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(i)),this.updated(i)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(i){return!0}update(i){this._$Eq&&=this._$Eq.forEach(a=>this._$ET(a,this[a])),this._$EM()}updated(i){}firstUpdated(i){}};zt.elementStyles=[],zt.shadowRootOptions={mode:"open"},zt[ta("elementProperties")]=new Map,zt[ta("finalized")]=new Map,_n?.({ReactiveElement:zt}),(Ha.reactiveElementVersions??=[]).push("2.1.2");var Us=globalThis,mo=e=>e,La=Us.trustedTypes,fo=La?La.createPolicy("lit-html",{createHTML:e=>e}):void 0,qs="$lit$",wt=`lit$${Math.random().toFixed(9).slice(2)}$`,Fs="?"+wt,yn=`<${Fs}>`,Kt=document,sa=()=>Kt.createComment(""),ra=e=>e===null||typeof e!="object"&&typeof e!="function",Zs=Array.isArray,yo=e=>Zs(e)||typeof e?.[Symbol.iterator]=="function",Bs=`[ 	
\f\r]`,aa=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,po=/-->/g,vo=/>/g,Yt=RegExp(`>|${Bs}(?:([^\\s"'>=/]+)(${Bs}*=${Bs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),go=/'/g,bo=/"/g,xo=/^(?:script|style|textarea|title)$/i,Ws=e=>(i,...a)=>({_$litType$:e,strings:i,values:a}),f=Ws(1),S=Ws(2),Nm=Ws(3),Ee=Symbol.for("lit-noChange"),le=Symbol.for("lit-nothing"),_o=new WeakMap,Gt=Kt.createTreeWalker(Kt,129);function zo(e,i){if(!Zs(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return fo!==void 0?fo.createHTML(i):i}var wo=(e,i)=>{let a=e.length-1,t=[],s,h=i===2?"<svg>":i===3?"<math>":"",o=aa;for(let d=0;d<a;d++){let g=e[d],u,l,r=-1,b=0;for(;b<g.length&&(o.lastIndex=b,l=o.exec(g),l!==null);)b=o.lastIndex,o===aa?l[1]==="!--"?o=po:l[1]!==void 0?o=vo:l[2]!==void 0?(xo.test(l[2])&&(s=RegExp("</"+l[2],"g")),o=Yt):l[3]!==void 0&&(o=Yt):o===Yt?l[0]===">"?(o=s??aa,r=-1):l[1]===void 0?r=-2:(r=o.lastIndex-l[2].length,u=l[1],o=l[3]===void 0?Yt:l[3]==='"'?bo:go):o===bo||o===go?o=Yt:o===po||o===vo?o=aa:(o=Yt,s=void 0);let v=o===Yt&&e[d+1].startsWith("/>")?" ":"";h+=o===aa?g+yn:r>=0?(t.push(u),g.slice(0,r)+qs+g.slice(r)+wt+v):g+wt+(r===-2?d:v)}return[zo(e,h+(e[a]||"<?>")+(i===2?"</svg>":i===3?"</math>":"")),t]},oa=class e{constructor({strings:i,_$litType$:a},t){let s;this.parts=[];let h=0,o=0,d=i.length-1,g=this.parts,[u,l]=wo(i,a);if(this.el=e.createElement(u,t),Gt.currentNode=this.el.content,a===2||a===3){let r=this.el.content.firstChild;r.replaceWith(...r.childNodes)}for(;(s=Gt.nextNode())!==null&&g.length<d;){if(s.nodeType===1){if(s.hasAttributes())for(let r of s.getAttributeNames())if(r.endsWith(qs)){let b=l[o++],v=s.getAttribute(r).split(wt),p=/([.?@])?(.*)/.exec(b);g.push({type:1,index:h,name:p[2],strings:v,ctor:p[1]==="."?Ia:p[1]==="?"?Va:p[1]==="@"?Pa:Xt}),s.removeAttribute(r)}else r.startsWith(wt)&&(g.push({type:6,index:h}),s.removeAttribute(r));if(xo.test(s.tagName)){let r=s.textContent.split(wt),b=r.length-1;if(b>0){s.textContent=La?La.emptyScript:"";for(let v=0;v<b;v++)s.append(r[v],sa()),Gt.nextNode(),g.push({type:2,index:++h});s.append(r[b],sa())}}}else if(s.nodeType===8)if(s.data===Fs)g.push({type:2,index:h});else{let r=-1;for(;(r=s.data.indexOf(wt,r+1))!==-1;)g.push({type:7,index:h}),r+=wt.length-1}h++}}static createElement(i,a){let t=Kt.createElement("template");return t.innerHTML=i,t}};function Jt(e,i,a=e,t){if(i===Ee)return i;let s=t!==void 0?a._$Co?.[t]:a._$Cl,h=ra(i)?void 0:i._$litDirective$;return s?.constructor!==h&&(s?._$AO?.(!1),h===void 0?s=void 0:(s=new h(e),s._$AT(e,a,t)),t!==void 0?(a._$Co??=[])[t]=s:a._$Cl=s),s!==void 0&&(i=Jt(e,s._$AS(e,i.values),s,t)),i}var Oa=class{constructor(i,a){this._$AV=[],this._$AN=void 0,this._$AD=i,this._$AM=a}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(i){let{el:{content:a},parts:t}=this._$AD,s=(i?.creationScope??Kt).importNode(a,!0);Gt.currentNode=s;let h=Gt.nextNode(),o=0,d=0,g=t[0];for(;g!==void 0;){if(o===g.index){let u;g.type===2?u=new mi(h,h.nextSibling,this,i):g.type===1?u=new g.ctor(h,g.name,g.strings,this,i):g.type===6&&(u=new Ra(h,this,i)),this._$AV.push(u),g=t[++d]}o!==g?.index&&(h=Gt.nextNode(),o++)}return Gt.currentNode=Kt,s}p(i){let a=0;for(let t of this._$AV)t!==void 0&&(t.strings!==void 0?(t._$AI(i,t,a),a+=t.strings.length-2):t._$AI(i[a])),a++}},mi=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(i,a,t,s){this.type=2,this._$AH=le,this._$AN=void 0,this._$AA=i,this._$AB=a,this._$AM=t,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let i=this._$AA.parentNode,a=this._$AM;return a!==void 0&&i?.nodeType===11&&(i=a.parentNode),i}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(i,a=this){i=Jt(this,i,a),ra(i)?i===le||i==null||i===""?(this._$AH!==le&&this._$AR(),this._$AH=le):i!==this._$AH&&i!==Ee&&this._(i):i._$litType$!==void 0?this.$(i):i.nodeType!==void 0?this.T(i):yo(i)?this.k(i):this._(i)}O(i){return this._$AA.parentNode.insertBefore(i,this._$AB)}T(i){this._$AH!==i&&(this._$AR(),this._$AH=this.O(i))}_(i){this._$AH!==le&&ra(this._$AH)?this._$AA.nextSibling.data=i:this.T(Kt.createTextNode(i)),this._$AH=i}$(i){let{values:a,_$litType$:t}=i,s=typeof t=="number"?this._$AC(i):(t.el===void 0&&(t.el=oa.createElement(zo(t.h,t.h[0]),this.options)),t);if(this._$AH?._$AD===s)this._$AH.p(a);else{let h=new Oa(s,this),o=h.u(this.options);h.p(a),this.T(o),this._$AH=h}}_$AC(i){let a=_o.get(i.strings);return a===void 0&&_o.set(i.strings,a=new oa(i)),a}k(i){Zs(this._$AH)||(this._$AH=[],this._$AR());let a=this._$AH,t,s=0;for(let h of i)s===a.length?a.push(t=new e(this.O(sa()),this.O(sa()),this,this.options)):t=a[s],t._$AI(h),s++;s<a.length&&(this._$AR(t&&t._$AB.nextSibling,s),a.length=s)}_$AR(i=this._$AA.nextSibling,a){for(this._$AP?.(!1,!0,a);i!==this._$AB;){let t=mo(i).nextSibling;mo(i).remove(),i=t}}setConnected(i){this._$AM===void 0&&(this._$Cv=i,this._$AP?.(i))}},Xt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(i,a,t,s,h){this.type=1,this._$AH=le,this._$AN=void 0,this.element=i,this.name=a,this._$AM=s,this.options=h,t.length>2||t[0]!==""||t[1]!==""?(this._$AH=Array(t.length-1).fill(new String),this.strings=t):this._$AH=le}_$AI(i,a=this,t,s){let h=this.strings,o=!1;if(h===void 0)i=Jt(this,i,a,0),o=!ra(i)||i!==this._$AH&&i!==Ee,o&&(this._$AH=i);else{let d=i,g,u;for(i=h[0],g=0;g<h.length-1;g++)u=Jt(this,d[t+g],a,g),u===Ee&&(u=this._$AH[g]),o||=!ra(u)||u!==this._$AH[g],u===le?i=le:i!==le&&(i+=(u??"")+h[g+1]),this._$AH[g]=u}o&&!s&&this.j(i)}j(i){i===le?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,i??"")}},Ia=class extends Xt{constructor(){super(...arguments),this.type=3}j(i){this.element[this.name]=i===le?void 0:i}},Va=class extends Xt{constructor(){super(...arguments),this.type=4}j(i){this.element.toggleAttribute(this.name,!!i&&i!==le)}},Pa=class extends Xt{constructor(i,a,t,s,h){super(i,a,t,s,h),this.type=5}_$AI(i,a=this){if((i=Jt(this,i,a,0)??le)===Ee)return;let t=this._$AH,s=i===le&&t!==le||i.capture!==t.capture||i.once!==t.once||i.passive!==t.passive,h=i!==le&&(t===le||s);s&&this.element.removeEventListener(this.name,this,t),h&&this.element.addEventListener(this.name,this,i),this._$AH=i}handleEvent(i){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,i):this._$AH.handleEvent(i)}},Ra=class{constructor(i,a,t){this.element=i,this.type=6,this._$AN=void 0,this._$AM=a,this.options=t}get _$AU(){return this._$AM._$AU}_$AI(i){Jt(this,i)}},ko={M:qs,P:wt,A:Fs,C:1,L:wo,R:Oa,D:yo,V:Jt,I:mi,H:Xt,N:Va,U:Pa,B:Ia,F:Ra},xn=Us.litHtmlPolyfillSupport;xn?.(oa,mi),(Us.litHtmlVersions??=[]).push("3.3.3");var Na=(e,i,a)=>{let t=a?.renderBefore??i,s=t._$litPart$;if(s===void 0){let h=a?.renderBefore??null;t._$litPart$=s=new mi(i.insertBefore(sa(),h),h,void 0,a??{})}return s._$AI(e),s};var Qs=globalThis,N=class extends zt{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let i=super.createRenderRoot();return this.renderOptions.renderBefore??=i.firstChild,i}update(i){let a=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(i),this._$Do=Na(a,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return Ee}};N._$litElement$=!0,N.finalized=!0,Qs.litElementHydrateSupport?.({LitElement:N});var zn=Qs.litElementPolyfillSupport;zn?.({LitElement:N});(Qs.litElementVersions??=[]).push("4.2.2");var Fe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Re=e=>(...i)=>({_$litDirective$:e,values:i}),Ue=class{constructor(i){}get _$AU(){return this._$AM._$AU}_$AT(i,a,t){this._$Ct=i,this._$AM=a,this._$Ci=t}_$AS(i,a){return this.update(i,a)}update(i,a){return this.render(...a)}};var{I:wn}=ko,Mo=e=>e;var Ba=e=>e.strings===void 0,To=()=>document.createComment(""),fi=(e,i,a)=>{let t=e._$AA.parentNode,s=i===void 0?e._$AB:i._$AA;if(a===void 0){let h=t.insertBefore(To(),s),o=t.insertBefore(To(),s);a=new wn(h,o,e,e.options)}else{let h=a._$AB.nextSibling,o=a._$AM,d=o!==e;if(d){let g;a._$AQ?.(e),a._$AM=e,a._$AP!==void 0&&(g=e._$AU)!==o._$AU&&a._$AP(g)}if(h!==s||d){let g=a._$AA;for(;g!==h;){let u=Mo(g).nextSibling;Mo(t).insertBefore(g,s),g=u}}}return a},Ut=(e,i,a=e)=>(e._$AI(i,a),e),kn={},pi=(e,i=kn)=>e._$AH=i,$o=e=>e._$AH,Ua=e=>{e._$AR(),e._$AA.remove()};var Co=Re(class extends Ue{constructor(e){if(super(e),e.type!==Fe.PROPERTY&&e.type!==Fe.ATTRIBUTE&&e.type!==Fe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ba(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[i]){if(i===Ee||i===le)return i;let a=e.element,t=e.name;if(e.type===Fe.PROPERTY){if(i===a[t])return Ee}else if(e.type===Fe.BOOLEAN_ATTRIBUTE){if(!!i===a.hasAttribute(t))return Ee}else if(e.type===Fe.ATTRIBUTE&&a.getAttribute(t)===i+"")return Ee;return pi(e),i}});async function Ys(e,i,a){let t=a===void 0?void 0:{method:"POST",body:JSON.stringify(a)},s=new URLSearchParams(Object.entries(i).map(([h,o])=>[h,String(o)]));return(await fetch(`/api/${e}?${s}`,t)).json()}var Eo=(e,i)=>Ys("view",{...e,...i});async function jo(e,i){let a=await Ys("complete",e,i).catch(()=>{});return a&&"items"in a?a:void 0}var qa=(e,i)=>Ys("act",e,i).catch(()=>({error:"The practice table is not running. Start it again with npm start."}));async function So(e,i,a){if(!a)return qa(e,{kind:"command",line:i});let{option:t,file:s}=a,h=await Mn(s);return h===void 0?{error:`${s.name} has changed or moved since it was chosen. Choose it again.`}:qa(e,{kind:"command",line:i,file:{option:t,name:s.name,base64:h}})}var Mn=e=>new Promise(i=>{let a=new FileReader;a.onloadend=()=>i(a.result?.toString().replace(/^[^,]*,?/,"")),a.readAsDataURL(e)});function Do(e){new EventSource("/api/changes").addEventListener("message",e)}function Ho({hint:e,items:i,options:a},{chosen:t,isStale:s,pick:h}){return!e&&i.length===0?le:f`<div class="popup">
    <div role="listbox" id="completions" aria-label="Suggestions">
      ${i.map((o,d)=>f`<button role="option" tabindex="-1" aria-selected=${d===t} ?disabled=${s} @click=${()=>h(o)}>${o.label} <small>${o.hint}</small></button>`)}
    </div>
    ${e?f`<p>${e}</p>`:le}
    <div class="chips">${a.map(o=>f`<button title=${o.hint??""} ?disabled=${s} @click=${()=>h(o)}>+ ${o.label}</button>`)}</div>
  </div>`}var Ao=e=>e.replace(/^\s*\/?/,"/"),Tn=(e,i)=>e.user!==i?.user||e.channel!==i.channel,Gs=class extends N{static properties={seat:{hasChanged:Tn},ideas:{},error:{},line:{state:!0},completions:{state:!0},isStale:{state:!0},isOpen:{state:!0},chosen:{state:!0}};completing;tabbing;sent=[];recalled=-1;constructor(){super(),this.line="",addEventListener("click",i=>{i.composedPath().includes(this)||(this.isOpen=!1)})}createRenderRoot(){return this}edit(i){this.type(i,!1),this.querySelector("textarea")?.focus()}type(i,a=!0){this.line=i,this.isOpen=a&&i!=="",this.recalled=-1,this.complete()}complete(){this.chosen=void 0,this.isStale=!0;let i=this.line===""?void 0:jo(this.seat,Ao(this.line)),a=Promise.resolve(i).then(t=>{this.completing===a&&(this.completions=t,this.isStale=!1)});this.completing=a}pick({line:i}){this.edit(i),this.isOpen=!0}async pickFirst(){let{line:i}=this;await this.completing;let a=this.completions?.items[0];a&&this.line===i&&!this.isStale&&this.pick(a)}async submit(){await this.tabbing;let{line:i}=this;if(i.trim()==="")return;let a=this.querySelector("[type=file]"),t=a?.files?.[0];[this.line,this.isOpen]=["",!1],this.sent[0]!==i&&this.sent.unshift(i);let s=await this.send(Ao(i),a&&t?{option:a.name,file:t}:void 0);this.line===""&&this.type(s?"":i,!s)}recall(i){i<-1||i>=this.sent.length||(this.edit(this.sent[i]??""),this.recalled=i)}onKey(i){let{key:a,shiftKey:t,isComposing:s}=i;if(t||s)return;let h=this.isOpen&&!this.isStale&&this.completions?.items||[],o={ArrowDown:1,ArrowUp:-1}[a],d=h[this.chosen??(a==="Tab"?0:-1)];if(o&&h.length>0)this.chosen=((this.chosen??(o>0?-1:0))+o+h.length)%h.length;else if(o&&this.canRecall(o))this.recall(this.recalled-o);else if(d&&d.line!==this.line&&(a==="Tab"||a==="Enter"))this.pick(d);else if(a==="Tab"&&this.isOpen&&this.isStale)this.tabbing=this.pickFirst();else if(a==="ArrowDown"&&!this.isOpen&&this.completions?.items.length)this.isOpen=!0;else if(a==="Enter")this.submit();else if(a==="Escape")this.isOpen=!1;else return;i.preventDefault()}canRecall(i){let a=this.querySelector("textarea")?.selectionStart,t=i<0?this.line.slice(0,a):this.line.slice(a);return this.line===""||this.recalled>=0&&!t.includes(`
`)}onSubmit(i){i.preventDefault(),this.submit()}willUpdate(i){i.has("seat")&&this.complete()}updated(){this.querySelector("[aria-selected=true]")?.scrollIntoView({block:"nearest"})}render(){let{completions:i,chosen:a,isStale:t,isOpen:s,line:h,error:o}=this,d=i?.fileOption;return f`
      <div class="chips ideas"><small>Try</small>${this.ideas.map(g=>f`<button @click=${()=>this.send(g)}>${g}</button>`)}</div>
      <div class="entry">
        ${i&&s?Ho(i,{chosen:a,isStale:t,pick:g=>this.pick(g)}):le}
        ${o?f`<p role="alert">${o}</p>`:le}
        ${d?f`<input type="file" name=${d} aria-label=${d}>`:le}
        <form @submit=${this.onSubmit}>
          <textarea id="command" rows=${h.split(`
`).length} aria-label="Command" role="combobox" aria-controls="completions" aria-expanded=${!!(i&&s)}
            placeholder="Type / for commands" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send"
            .value=${Co(h)} @input=${g=>this.type(g.target.value)} @keydown=${this.onKey}></textarea>
          <button class="main send">Send</button>
        </form>
      </div>`}};customElements.define("command-box",Gs);var Lo=Re(class extends Ue{constructor(){super(...arguments),this.key=le}render(e,i){return this.key=e,i}update(e,[i,a]){return i!==this.key&&(pi(e),this.key=i),a}});var Oo=(e,i,a)=>{let t=new Map;for(let s=i;s<=a;s++)t.set(e[s],s);return t},Io=Re(class extends Ue{constructor(e){if(super(e),e.type!==Fe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,i,a){let t;a===void 0?a=i:i!==void 0&&(t=i);let s=[],h=[],o=0;for(let d of e)s[o]=t?t(d,o):o,h[o]=a(d,o),o++;return{values:h,keys:s}}render(e,i,a){return this.dt(e,i,a).values}update(e,[i,a,t]){let s=$o(e),{values:h,keys:o}=this.dt(i,a,t);if(!Array.isArray(s))return this.ut=o,h;let d=this.ut??=[],g=[],u,l,r=0,b=s.length-1,v=0,p=h.length-1;for(;r<=b&&v<=p;)if(s[r]===null)r++;else if(s[b]===null)b--;else if(d[r]===o[v])g[v]=Ut(s[r],h[v]),r++,v++;else if(d[b]===o[p])g[p]=Ut(s[b],h[p]),b--,p--;else if(d[r]===o[p])g[p]=Ut(s[r],h[p]),fi(e,g[p+1],s[r]),r++,p--;else if(d[b]===o[v])g[v]=Ut(s[b],h[v]),fi(e,s[r],s[b]),b--,v++;else if(u===void 0&&(u=Oo(o,v,p),l=Oo(d,r,b)),u.has(d[r]))if(u.has(d[b])){let c=l.get(o[v]),n=c!==void 0?s[c]:null;if(n===null){let m=fi(e,s[r]);Ut(m,h[v]),g[v]=m}else g[v]=Ut(n,h[v]),fi(e,s[r],n),s[c]=null;v++}else Ua(s[b]),b--;else Ua(s[r]),r++;for(;v<=p;){let c=fi(e,g[p+1]);Ut(c,h[v]),g[v++]=c}for(;r<=b;){let c=s[r++];c!==null&&Ua(c)}return this.ut=o,pi(e,g),Ee}});var la=(e,i)=>{let a=e._$AN;if(a===void 0)return!1;for(let t of a)t._$AO?.(i,!1),la(t,i);return!0},Fa=e=>{let i,a;do{if((i=e._$AM)===void 0)break;a=i._$AN,a.delete(e),e=i}while(a?.size===0)},Vo=e=>{for(let i;i=e._$AM;e=i){let a=i._$AN;if(a===void 0)i._$AN=a=new Set;else if(a.has(e))break;a.add(e),En(i)}};function $n(e){this._$AN!==void 0?(Fa(this),this._$AM=e,Vo(this)):this._$AM=e}function Cn(e,i=!1,a=0){let t=this._$AH,s=this._$AN;if(s!==void 0&&s.size!==0)if(i)if(Array.isArray(t))for(let h=a;h<t.length;h++)la(t[h],!1),Fa(t[h]);else t!=null&&(la(t,!1),Fa(t));else la(this,e)}var En=e=>{e.type==Fe.CHILD&&(e._$AP??=Cn,e._$AQ??=$n)},vi=class extends Ue{constructor(){super(...arguments),this._$AN=void 0}_$AT(i,a,t){super._$AT(i,a,t),Vo(this),this.isConnected=i._$AU}_$AO(i,a=!0){i!==this.isConnected&&(this.isConnected=i,i?this.reconnected?.():this.disconnected?.()),a&&(la(this,i),Fa(this))}setValue(i){if(Ba(this._$Ct))this._$Ct._$AI(i,this);else{let a=[...this._$Ct._$AH];a[this._$Ci]=i,this._$Ct._$AI(a,this,0)}}disconnected(){}reconnected(){}};var kt=()=>new Js,Js=class{},Ks=new WeakMap,Ze=Re(class extends vi{render(e){return le}update(e,[i]){let a=i!==this.G;return a&&this.rt(void 0),(a||this.lt!==this.ct)&&(this.G=i,this.ht=e.options?.host,this.rt(this.ct=e.element)),le}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let i=this.ht??globalThis,a=Ks.get(i);a===void 0&&(a=new WeakMap,Ks.set(i,a)),a.get(this.G)!==void 0&&this.G.call(this.ht,void 0),a.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?Ks.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var Za=Ze(e=>queueMicrotask(()=>e instanceof HTMLDialogElement&&e.isConnected&&!e.open&&e.showModal()));function jn(e){let i=[...e.currentTarget.querySelectorAll("button:enabled")],a=i.indexOf(e.target),t={ArrowDown:(a+1)%i.length,ArrowUp:a-1,Home:0,End:-1}[e.key];t!==void 0&&(e.preventDefault(),i.at(t).focus())}var Xs=class extends N{static properties={menu:{},value:{},heading:{},ticked:{state:!0}};createRenderRoot(){return this}willUpdate(i){if(!i.has("menu"))return;let a=i.get("menu")?.id===this.menu.id&&!this.menu.isOff;this.ticked=a&&this.ticked?this.among(this.ticked).map(({value:t})=>t):void 0}among(i){return this.menu.options.filter(({value:a})=>i.includes(a))}open(){this.ticked=this.value}close(){this.querySelector("dialog")?.close(),this.ticked=void 0}finish(i){this.close(),this.value=i,this.send?.(i)}pick(i,a){let t=a.includes(i);this.menu.most===1?this.finish(t&&this.menu.fewest===0?[]:[i]):this.ticked=t?a.filter(s=>s!==i):[...a,i]}list(i,a){let{options:t,fewest:s,most:h}=this.menu,o=h>1,d=o&&a.length>=h,g=a[0]??t[0]?.value,u=({target:l,currentTarget:r,detail:b})=>l===r&&b<2&&this.close();return f`<dialog class="choices" aria-label=${i} ${Za} @close=${this.close} @click=${u}>
      <div class="sheet">
        <h2>${i}</h2>
        <div role="listbox" aria-label=${i} aria-multiselectable=${o} @keydown=${jn}>
          ${t.map(({label:l,value:r,hint:b})=>{let v=a.includes(r);return f`<button type="button" role="option" aria-selected=${v} ?autofocus=${r===g} ?disabled=${d&&!v} @click=${()=>this.pick(r,a)}><span>${l}</span> <small>${b}</small></button>`})}
        </div>
        <div class="buttons">
          ${o?f`<small role="status">Choose ${s===h?h:`${s} to ${h}`} · ${a.length} chosen</small>`:le}
          <button type="button" @click=${this.close}>Cancel</button>
          ${o?f`<button type="button" class="main" ?disabled=${a.length<s} @click=${()=>this.finish(a)}>Done</button>`:le}
        </div>
      </div>
    </dialog>`}render(){let{placeholder:i,isOff:a}=this.menu,t=this.heading??i,s=this.among(this.value).map(({label:h})=>h).join(", ");return f`<button type="button" class=${s?"closed":"closed empty"} aria-label=${s?`${t}: ${s}`:t} aria-haspopup="listbox" aria-expanded=${this.ticked!==void 0} ?disabled=${a} @click=${this.open}><span>${s||i}</span></button>${this.ticked?this.list(t,this.ticked):le}`}};customElements.define("select-menu",Xs);var Sn={},Po=Re(class extends Ue{constructor(){super(...arguments),this.ot=Sn}render(e,i){return i()}update(e,[i,a]){if(Array.isArray(i)){if(Array.isArray(this.ot)&&this.ot.length===i.length&&i.every((t,s)=>t===this.ot[s]))return Ee}else if(this.ot===i)return Ee;return this.ot=Array.isArray(i)?Array.from(i):i,this.render(i,a)}});function Dn(e){let{id:i,label:a,hint:t}=e,s=f`<strong>${a}</strong>${t?f`<small>${t}</small>`:le}`;if("menu"in e)return f`<div class="input">${s}<select-menu name=${i} heading=${a} .menu=${e.menu} .value=${Po([e],()=>e.value)}></select-menu></div>`;let{value:h,placeholder:o,isLong:d,required:g}=e,u=d?f`<textarea name=${i} rows="10" .value=${h} placeholder=${o??""} ?required=${g}></textarea>`:f`<input name=${i} .value=${h} placeholder=${o??""} ?required=${g} autocomplete="off">`;return f`<label class="input">${s}${u}</label>`}function Hn(e,i){return"menu"in e?{...e,value:i.querySelector(`[name="${CSS.escape(e.id)}"]`)?.value??[]}:{...e,value:String(new FormData(i).get(e.id)??"")}}function An(e){let{label:i,value:a}=e;if("menu"in e){let{fewest:s}=e.menu;return a.length<s?`${i} needs ${s===1?"a choice":`${s} choices`}.`:void 0}let{maxLength:t=1/0}=e;return a.length>t?`${i} can be ${t} characters at most, and has ${a.length}.`:void 0}var Ro=({fields:e})=>e.map(An).find(Boolean);function No(e,i,a,t){return f`<dialog ${Za} @close=${t}>
    <form @submit=${h=>{h.preventDefault(),a({...e,fields:e.fields.map(o=>Hn(o,h.target))})}}>
      <h2>${e.title}</h2>
      ${e.fields.map(Dn)}
      <div class="ending">
        ${i?f`<p role="alert">${i}</p>`:le}
        <div class="buttons"><button type="button" @click=${t}>Cancel</button><button class="main">Submit</button></div>
      </div>
    </form>
  </dialog>`}var Sl=hn(El(),1);var Oc={t:{timeStyle:"short"},T:{timeStyle:"medium"},d:{day:"2-digit",month:"2-digit",year:"numeric"},D:{dateStyle:"long"},f:{dateStyle:"long",timeStyle:"short"},F:{dateStyle:"full",timeStyle:"short"}},Ic=[["year",525600],["month",43200],["day",1440],["hour",60],["minute",1]],Vc=new Intl.RelativeTimeFormat("en",{numeric:"auto"});function Pc(e){let i=Math.round((e.getTime()-Date.now())/6e4),[a,t]=Ic.find(([,s])=>Math.abs(i)>=s)??[];return a&&t?Vc.format(Math.round(i/t),a):"just now"}function jl(e,i="f"){let a=new Date(e*1e3);return i==="R"?Pc(a):a.toLocaleString(void 0,Oc[i])}function Dl(e,i){let a=Array.isArray(e.content)?e.content.map(t=>Dl(t,i)):e.content;switch(e.type){case"strong":return f`<strong>${a}</strong>`;case"em":return f`<em>${a}</em>`;case"strikethrough":return f`<s>${a}</s>`;case"underline":return f`<u>${a}</u>`;case"subtext":return f`<small class="subtext">${a}</small>`;case"heading":return f`<strong class="heading level-${e.level}">${a}</strong>`;case"inlineCode":return f`<code>${a}</code>`;case"codeBlock":return f`<pre>${a}</pre>`;case"blockQuote":return f`<blockquote>${a}</blockquote>`;case"br":case"newline":return f`<br>`;case"user":return f`<span class="mention">@${i.people.find(({id:t})=>t===e.id)?.name??"unknown"}</span>`;case"channel":return f`<span class="mention">#${i.places.find(({id:t})=>t===e.id)?.name??"unknown"}</span>`;case"url":return Rc(e.target??"",i)??a;case"timestamp":return f`<time>${jl(Number(e.timestamp),e.format)}</time>`;default:return a??e.name}}function rr(e,{places:i,seat:a}){let[,t="",s=""]=/^https:\/\/discord\.com\/channels\/\d+\/(\d+)\/(\d+)$/.exec(e)??[],h=i.find(({id:o})=>o===t);return h&&{place:h.name,href:`#${new URLSearchParams({...a,channel:t,at:s})}`}}function Rc(e,i){let a=rr(e,i);return a&&f`<a class="mention" href=${a.href}>#${a.place} › 💬</a>`}var ei=(e,i)=>(0,Sl.parse)(e,"normal").map(a=>Dl(a,i));var W=e=>(i,a)=>{a!==void 0?a.addInitializer(()=>{customElements.define(e,i)}):customElements.define(e,i)};var Nc={attribute:!0,type:String,converter:ia,reflect:!1,hasChanged:Aa},Bc=(e=Nc,i,a)=>{let{kind:t,metadata:s}=a,h=globalThis.litPropertyMetadata.get(s);if(h===void 0&&globalThis.litPropertyMetadata.set(s,h=new Map),t==="setter"&&((e=Object.create(e)).wrapped=!0),h.set(a.name,e),t==="accessor"){let{name:o}=a;return{set(d){let g=i.get.call(this);i.set.call(this,d),this.requestUpdate(o,g,e,!0,d)},init(d){return d!==void 0&&this.C(o,void 0,e,d),d}}}if(t==="setter"){let{name:o}=a;return function(d){let g=this[o];i.call(this,d),this.requestUpdate(o,g,e,!0,d)}}throw Error("Unsupported decorator location: "+t)};function _(e){return(i,a)=>typeof a=="object"?Bc(e,i,a):((t,s,h)=>{let o=s.hasOwnProperty(h);return s.constructor.createProperty(h,t),o?Object.getOwnPropertyDescriptor(s,h):void 0})(e,i,a)}function Ie(e){return _({...e,state:!0,attribute:!1})}function as(e){return(i,a)=>{let t=typeof i=="function"?i:i[a];Object.assign(t,e)}}var Uc=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},qc=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Fc=(()=>{let e=[W("discord-action-row")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;Uc(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			display: flex;
			flex-wrap: wrap;
		}
	`;render(){return f`<slot></slot>`}static{qc(t,a)}};return h=t})();var Zc=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Wc=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Qc=(()=>{let e=[W("discord-attachments")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;Zc(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			display: grid;
			grid-auto-flow: row;
			grid-row-gap: 0.25rem;
			text-indent: 0;
			min-height: 0;
			min-width: 0;
			padding-top: 0.125rem;
			padding-bottom: 0.125rem;
			position: relative;
		}

		:host > * {
			justify-self: start;
			-ms-flex-item-align: start;
			align-self: start;
		}
	`;render(){return f`<slot></slot>`}static{Wc(t,a)}};return h=t})();var qt=class extends Event{constructor(i,a,t,s){super("context-request",{bubbles:!0,composed:!0}),this.context=i,this.contextTarget=a,this.callback=t,this.subscribe=s??!1}};var Pi=class{constructor(i,a,t,s){if(this.subscribe=!1,this.provided=!1,this.value=void 0,this.t=(h,o)=>{this.unsubscribe&&(this.unsubscribe!==o&&(this.provided=!1,this.unsubscribe()),this.subscribe||this.unsubscribe()),this.value=h,this.host.requestUpdate(),this.provided&&!this.subscribe||(this.provided=!0,this.callback&&this.callback(h,o)),this.unsubscribe=o},this.host=i,a.context!==void 0){let h=a;this.context=h.context,this.callback=h.callback,this.subscribe=h.subscribe??!1}else this.context=a,this.callback=t,this.subscribe=s??!1;this.host.addController(this)}hostConnected(){this.dispatchRequest()}hostDisconnected(){this.unsubscribe&&(this.unsubscribe(),this.unsubscribe=void 0)}dispatchRequest(){this.host.dispatchEvent(new qt(this.context,this.host,this.t,this.subscribe))}};var rs=class{get value(){return this.o}set value(i){this.setValue(i)}setValue(i,a=!1){let t=a||!Object.is(i,this.o);this.o=i,t&&this.updateObservers()}constructor(i){this.subscriptions=new Map,this.updateObservers=()=>{for(let[a,{disposer:t}]of this.subscriptions)a(this.o,t)},i!==void 0&&(this.value=i)}addCallback(i,a,t){if(!t)return void i(this.value);this.subscriptions.has(i)||this.subscriptions.set(i,{disposer:()=>{this.subscriptions.delete(i)},consumerHost:a});let{disposer:s}=this.subscriptions.get(i);i(this.value,s)}clearCallbacks(){this.subscriptions.clear()}};var or=class extends Event{constructor(i,a){super("context-provider",{bubbles:!0,composed:!0}),this.context=i,this.contextTarget=a}},Ri=class extends rs{constructor(i,a,t){super(a.context!==void 0?a.initialValue:t),this.onContextRequest=s=>{if(s.context!==this.context)return;let h=s.contextTarget??s.composedPath()[0];h!==this.host&&(s.stopPropagation(),this.addCallback(s.callback,h,s.subscribe))},this.onProviderRequest=s=>{if(s.context!==this.context||(s.contextTarget??s.composedPath()[0])===this.host)return;let h=new Set;for(let[o,{consumerHost:d}]of this.subscriptions)h.has(o)||(h.add(o),d.dispatchEvent(new qt(this.context,d,o,!0)));s.stopPropagation()},this.host=i,a.context!==void 0?this.context=a.context:this.context=a,this.attachListeners(),this.host.addController?.(this)}attachListeners(){this.host.addEventListener("context-request",this.onContextRequest),this.host.addEventListener("context-provider",this.onProviderRequest)}hostConnected(){this.host.dispatchEvent(new or(this.context,this.host))}};function _t({context:e}){return(i,a)=>{let t=new WeakMap;if(typeof a=="object")return{get(){return i.get.call(this)},set(s){return t.get(this).setValue(s),i.set.call(this,s)},init(s){return t.set(this,new Ri(this,{context:e,initialValue:s})),s}};{i.constructor.addInitializer((o=>{t.set(o,new Ri(o,{context:e}))}));let s=Object.getOwnPropertyDescriptor(i,a),h;if(s===void 0){let o=new WeakMap;h={get(){return o.get(this)},set(d){t.get(this).setValue(d),o.set(this,d)},configurable:!0,enumerable:!0}}else{let o=s.set;h={...s,set(d){t.get(this).setValue(d),o?.call(this,d)}}}return void Object.defineProperty(i,a,h)}}}function ie({context:e,subscribe:i}){return(a,t)=>{typeof t=="object"?t.addInitializer((function(){new Pi(this,{context:e,callback:s=>{a.set.call(this,s)},subscribe:i})})):a.constructor.addInitializer((s=>{new Pi(s,{context:e,callback:h=>{s[t]=h},subscribe:i})}))}}var me=Re(class extends Ue{constructor(e){if(super(e),e.type!==Fe.ATTRIBUTE||e.name!=="class"||e.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(e){return" "+Object.keys(e).filter(i=>e[i]).join(" ")+" "}update(e,[i]){if(this.st===void 0){this.st=new Set,e.strings!==void 0&&(this.nt=new Set(e.strings.join(" ").split(/\s/).filter(t=>t!=="")));for(let t in i)i[t]&&!this.nt?.has(t)&&this.st.add(t);return this.render(i)}let a=e.element.classList;for(let t of this.st)t in i||(a.remove(t),this.st.delete(t));for(let t in i){let s=!!i[t];s===this.st.has(t)||this.nt?.has(t)||(s?(a.add(t),this.st.add(t)):(a.remove(t),this.st.delete(t)))}return Ee}});var Y=e=>e??le;function I(e,i,a){return e?i(e):a?.(e)}var os=U`
	.discord-media-attachment-non-visual-media-item-container {
		justify-self: start;
		align-self: start;
		margin-top: 8px;
		max-width: 100%;
		display: flex;
		flex-direction: column;
		position: relative;
	}

	.discord-media-attachment-mosaic-item-media {
		border-radius: 2px;
		display: flex;
		flex-flow: row nowrap;
		height: 100%;
		max-height: inherit;
		max-width: 100%;
		position: relative;
	}

	.discord-media-attachment-controls {
		width: 100%;
		display: flex;
		align-items: center;
		margin-top: 4px;
		background-color: hsl(0 calc(1 * 0%) 0% / 0.6);
		border-radius: 3px;
	}

	.discord-media-attachment-video-button {
		margin-right: 8px;
	}

	.discord-media-attachment-control-icon {
		display: block;
		width: 24px;
		height: 24px;
		padding: 4px;
		cursor: pointer;
		flex: 0 0 auto;
		opacity: 0.6;
	}

	.discord-media-attachment-duration-time-wrapper {
		flex: 0 0 auto;
		margin: 4px;
		height: 12px;
	}

	.discord-media-attachment-duration-time-display {
		font-weight: 500;
		display: inline-block;
		font-family:
			'gg mono', 'Source Code Pro', Consolas, 'Andale Mono WT', 'Andale Mono', 'Lucida Console', 'Lucida Sans Typewriter', 'DejaVu Sans Mono',
			'Bitstream Vera Sans Mono', 'Liberation Mono', 'Nimbus Mono L', Monaco, 'Courier New', Courier, monospace;
		font-size: 12px;
		line-height: 12px;
		vertical-align: text-top;
	}

	.discord-media-attachment-duration-time-separator {
		margin: 0 2px;
	}

	.discord-media-attachment-non-visual-media-item-container:hover .discord-button-download-attachment {
		display: block !important;
	}

	.discord-button-download-attachment {
		display: none;
		position: absolute;
		top: -8px;
		right: -8px;
		border-radius: 5px;
		outline: color-mix(in oklab, hsl(220 calc(1 * 6.5%) 18% / 1) 100%, black 0%);
		background-color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
	}

	.discord-link-download-attachment {
		color: color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%);
		display: flex;
	}

	.discord-icon-download {
		padding: 6px;
	}
`;var Ft=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},qe=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},ls=(()=>{let e=N,i,a=[],t=[],s,h=[],o=[],d,g=[],u=[],l,r=[],b=[],v,p=[],c=[],n,m=[],T=[],j,F=[],x=[],y,A=[],L=[];return class extends e{static{let C=typeof Symbol=="function"&&Symbol.metadata?Object.create(e[Symbol.metadata]??null):void 0;i=[Ie()],s=[Ie()],d=[Ie()],l=[Ie()],v=[Ie()],n=[Ie()],j=[Ie()],y=[Ie()],Ft(this,null,i,{kind:"accessor",name:"currentPlaybackPosition",static:!1,private:!1,access:{has:R=>"currentPlaybackPosition"in R,get:R=>R.currentPlaybackPosition,set:(R,ae)=>{R.currentPlaybackPosition=ae}},metadata:C},a,t),Ft(this,null,s,{kind:"accessor",name:"totalMediaDuration",static:!1,private:!1,access:{has:R=>"totalMediaDuration"in R,get:R=>R.totalMediaDuration,set:(R,ae)=>{R.totalMediaDuration=ae}},metadata:C},h,o),Ft(this,null,d,{kind:"accessor",name:"isPlaying",static:!1,private:!1,access:{has:R=>"isPlaying"in R,get:R=>R.isPlaying,set:(R,ae)=>{R.isPlaying=ae}},metadata:C},g,u),Ft(this,null,l,{kind:"accessor",name:"raf",static:!1,private:!1,access:{has:R=>"raf"in R,get:R=>R.raf,set:(R,ae)=>{R.raf=ae}},metadata:C},r,b),Ft(this,null,v,{kind:"accessor",name:"isMuted",static:!1,private:!1,access:{has:R=>"isMuted"in R,get:R=>R.isMuted,set:(R,ae)=>{R.isMuted=ae}},metadata:C},p,c),Ft(this,null,n,{kind:"accessor",name:"currentVolume",static:!1,private:!1,access:{has:R=>"currentVolume"in R,get:R=>R.currentVolume,set:(R,ae)=>{R.currentVolume=ae}},metadata:C},m,T),Ft(this,null,j,{kind:"accessor",name:"hasEnded",static:!1,private:!1,access:{has:R=>"hasEnded"in R,get:R=>R.hasEnded,set:(R,ae)=>{R.hasEnded=ae}},metadata:C},F,x),Ft(this,null,y,{kind:"accessor",name:"hasRunUpdate",static:!1,private:!1,access:{has:R=>"hasRunUpdate"in R,get:R=>R.hasRunUpdate,set:(R,ae)=>{R.hasRunUpdate=ae}},metadata:C},A,L),C&&Object.defineProperty(this,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:C})}mediaComponentRef=kt();seekSliderRef=kt();volumeControlRef=kt();volumeControlInputRef=kt();#e=qe(this,a,"0:00");get currentPlaybackPosition(){return this.#e}set currentPlaybackPosition(C){this.#e=C}#t=(qe(this,t),qe(this,h,""));get totalMediaDuration(){return this.#t}set totalMediaDuration(C){this.#t=C}#i=(qe(this,o),qe(this,g,!1));get isPlaying(){return this.#i}set isPlaying(C){this.#i=C}#a=(qe(this,u),qe(this,r,null));get raf(){return this.#a}set raf(C){this.#a=C}#s=(qe(this,b),qe(this,p,!1));get isMuted(){return this.#s}set isMuted(C){this.#s=C}#r=(qe(this,c),qe(this,m,1));get currentVolume(){return this.#r}set currentVolume(C){this.#r=C}#o=(qe(this,T),qe(this,F,!1));get hasEnded(){return this.#o}set hasEnded(C){this.#o=C}#l=(qe(this,x),qe(this,A,!1));get hasRunUpdate(){return this.#l}set hasRunUpdate(C){this.#l=C}calculateTime(C){let R=Math.floor(C/60),ae=Math.floor(C%60),pe=ae<10?`0${ae}`:`${ae}`;return`${R}:${pe}`}displayMediaDuration(){this.mediaComponentRef.value&&(this.totalMediaDuration=this.calculateTime(this.mediaComponentRef.value.duration))}setSliderMax(){this.mediaComponentRef.value&&this.seekSliderRef.value&&(this.seekSliderRef.value.max=Math.floor(this.mediaComponentRef.value.duration).toString())}displayBufferedAmount(){if(this.mediaComponentRef.value&&this.seekSliderRef.value){let C=this.mediaComponentRef.value.buffered.length-1;if(C>=0){let R=Math.floor(this.mediaComponentRef.value.buffered.end(C));this.style.setProperty("--buffered-width",`${R/Number(this.seekSliderRef.value.max)*100}%`)}}}whilePlaying=(qe(this,L),()=>{if(this.mediaComponentRef.value&&this.seekSliderRef.value){this.seekSliderRef.value.value=Math.floor(this.mediaComponentRef.value.currentTime).toString();let C=Number(this.seekSliderRef.value.value);this.currentPlaybackPosition=this.calculateTime(C),this.style.setProperty("--seek-before-width",`${C/Number(this.seekSliderRef.value.max)*100}%`),this.raf=requestAnimationFrame(this.whilePlaying)}});handleEnded(){this.mediaComponentRef.value&&(this.mediaComponentRef.value.pause(),this.raf!==null&&cancelAnimationFrame(this.raf),this.isPlaying=!1,this.hasEnded=!0)}handleClickPlayPauseIcon=()=>{this.mediaComponentRef.value&&(this.hasEnded&&(this.hasEnded=!1),this.isPlaying?(this.mediaComponentRef.value.pause(),this.raf!==null&&cancelAnimationFrame(this.raf),this.isPlaying=!1):(this.mediaComponentRef.value.play(),requestAnimationFrame(this.whilePlaying),this.isPlaying=!0))};handleSpaceToPlayPause=C=>{C.code==="Space"&&(C.preventDefault(),C.stopPropagation(),this.handleClickPlayPauseIcon())};handleClickMuteIcon(){this.mediaComponentRef.value&&(this.isMuted?(this.mediaComponentRef.value.muted=!1,this.isMuted=!1):(this.mediaComponentRef.value.muted=!0,this.isMuted=!0))}handleSeekSliderInput(C){let R=C.target;this.style.setProperty("--seek-before-width",`${Number(R.value)/Number(R.max)*100}%`),this.seekSliderRef.value&&(this.currentPlaybackPosition=this.calculateTime(Number(this.seekSliderRef.value.value))),this.mediaComponentRef.value&&!this.mediaComponentRef.value.paused&&this.raf!==null&&cancelAnimationFrame(this.raf)}handleSeekSliderChange=()=>{this.mediaComponentRef.value&&this.seekSliderRef.value&&(this.mediaComponentRef.value.currentTime=Number(this.seekSliderRef.value.value),this.mediaComponentRef.value.paused||requestAnimationFrame(this.whilePlaying))};handleVolumeSliderInput(C){let R=C.target,{value:ae}=R;if(this.mediaComponentRef.value){let pe=Number(ae)/100;this.currentVolume=pe,this.mediaComponentRef.value.volume=pe}}handleVolumeVerticalEnter(){this.volumeControlRef.value&&this.style.setProperty("--volume-slider-opacity","1")}handleVolumeVerticalLeave(){this.volumeControlRef.value&&this.style.setProperty("--volume-slider-opacity","0")}handleVolumeVerticalFocus(){this.handleVolumeVerticalEnter(),this.addEventListener("keydown",this.handleVolumeControlKeyboard)}handleVolumeVerticalBlur(){this.handleVolumeVerticalLeave(),this.removeEventListener("keydown",this.handleVolumeControlKeyboard)}handleVolumeControlKeyboard(C){let R=0;C.code==="ArrowDown"?R=-.1:C.code==="ArrowUp"&&(R=.1),R!==0&&this.adjustVolume(R,C)}adjustVolume(C,R){R.preventDefault(),R.stopPropagation();let ae=this.currentVolume+C;ae<.1?ae=0:ae>1&&(ae=1),this.mediaComponentRef.value&&this.volumeControlInputRef.value&&(this.currentVolume=ae,this.mediaComponentRef.value.volume=ae,this.volumeControlInputRef.value.value=(ae*100).toString())}mediaMetadataLoaded=()=>{this.mediaComponentRef.value&&(this.displayMediaDuration(),this.setSliderMax(),this.displayBufferedAmount())};shouldUpdate(C){return C.has("hasRunUpdate")&&C.size===1?!1:super.shouldUpdate(C)}firstUpdated(C){this.hasRunUpdate||(this.mediaComponentRef.value&&(this.mediaComponentRef.value.readyState>0?(this.displayMediaDuration(),this.setSliderMax(),this.displayBufferedAmount()):this.mediaComponentRef.value.addEventListener("loadedmetadata",this.mediaMetadataLoaded)),this.hasRunUpdate=!0,super.firstUpdated(C))}disconnectedCallback(){super.disconnectedCallback(),this.mediaComponentRef.value?.removeEventListener("loadedmetadata",this.mediaMetadataLoaded)}}})();var ns=U`
	.discord-media-attachment-horizontal {
		width: 100%;
		display: flex;
		align-self: stretch;
	}

	.discord-media-attachment-media-bar-interaction {
		position: relative;
		flex: 1 1 auto;
		align-self: stretch;
		display: flex;
		align-items: center;
		cursor: pointer;
		margin: 0 7px;
	}

	.discord-media-attachment-playback-control {
		position: relative;
		flex: 1 1 auto;
		height: 6px;
		background-color: hsl(210 calc(1 * 9.3%) 78.8% / 0.3);
	}

	.discord-media-attachment-playback-control:hover {
		box-shadow: 0 1px 1px hsl(0 calc(1 * 0%) 0% / 0.3);
	}

	.discord-media-attachment-playback-control::before {
		background-color: hsl(210 calc(1 * 9.3%) 78.8% / 0.3);
		left: -3px;
		border-radius: 3px 0 0 3px;
		content: '';
		position: absolute;
		top: 0;
		height: 100%;
		width: 3px;
		z-index: 1;
	}

	input[type='range'].discord-media-attachment-playback-control::-webkit-slider-runnable-track {
		width: 2.47264%;
		height: 100%;
		cursor: pointer;
		opacity: 1;
		background: linear-gradient(to right, hsl(199 100% calc(1 * 69%) / 1) var(--buffered-width));
	}

	input[type='range'].discord-media-attachment-playback-control::before {
		position: absolute;
		content: '';
		top: 0;
		width: var(--seek-before-width);
		height: 100%;
		z-index: 3;
		background-color: hsl(199 100% calc(1 * 69%) / 1);
		cursor: pointer;
	}

	input[type='range'].discord-media-attachment-playback-control::-webkit-slider-thumb {
		position: relative;
		cursor: pointer;
		border-radius: 3px;
		width: auto;
		height: 18px;
		line-height: 18px;
		text-align: center;
		font-weight: 600;
		font-size: 12px;
		color: hsl(0 calc(1 * 0%) 97.6% / 1);
		opacity: 1;
		transition: opacity.2s ease-out;
		pointer-events: none;
		-webkit-appearance: none;
		box-sizing: content-box;
		background-color: hsl(0 calc(1 * 0%) 0% / 1);
		margin: -5px 0 0 0;
		z-index: 4;
	}

	input[type='range'].discord-media-attachment-playback-control:active::-webkit-slider-thumb {
		transform: scale(1.2);
		filter: brightness(85%);
	}

	input[type='range'].discord-media-attachment-playback-control::-moz-range-track {
		width: 2.47264%;
		height: 100%;
		cursor: pointer;
		opacity: 1;
		background: linear-gradient(to right, hsl(199 100% calc(1 * 69%) / 1) var(--buffered-width));
	}

	input[type='range'].discord-media-attachment-playback-control::-moz-range-progress {
		background-color: hsl(199 100% calc(1 * 69%) / 1);
	}

	input[type='range'].discord-media-attachment-playback-control::-moz-focus-outer {
		border: 0;
	}

	input[type='range'].discord-media-attachment-playback-control::-moz-range-thumb {
		border-radius: 50%;
		position: relative;
		cursor: pointer;
		line-height: 18px;
		text-align: center;
		font-weight: 600;
		font-size: 12px;
		opacity: 1;
		transition: opacity.2s ease-out;
		pointer-events: none;
		-webkit-appearance: none;
		box-sizing: content-box;
		background: #007db5;
		margin: -5px 0 0 0;
	}

	input[type='range'].discord-media-attachment-playback-control:active::-moz-range-thumb {
		transform: scale(1.2);
		filter: brightness(85%);
	}
`;var ds=U`
	.discord-media-attachment-flex {
		display: flex;
	}

	.discord-media-attachment-flex-container {
		justify-content: flex-end;
		align-items: center;
		flex-direction: column;
		display: flex;
		position: relative;
	}

	.discord-media-attachment-button-slider {
		margin-bottom: 4px;
		margin-left: -4px;
		position: absolute;
		bottom: calc(100% + 16px);
		left: -78px;
		right: 0;
		height: 50px;
		opacity: var(--volume-slider-opacity);
		-webkit-app-region: no-drag;
	}

	.discord-media-attachment-volume-vertical {
		display: flex;
		align-items: center;
		transform-origin: top;
		transform: rotate(270deg);
		height: 54px;
		width: 140px;
	}

	.discord-media-attachment-button {
		cursor: pointer;
		line-height: 0;
		width: auto;
		background: transparent;
		color: currentColor;
		border: 0;
		padding: 0;
		margin: 0;
		position: relative;
		display: flex;
		justify-content: center;
		align-items: center;
		box-sizing: border-box;
		border-radius: 3px;
		font-size: 14px;
		font-weight: 500;
		-webkit-user-select: none;
		-moz-user-select: none;
		user-select: none;
	}

	.discord-media-attachment-button-content {
		--custom-button-link-underline-offset: 1px;
		--button--underline-color: transparent;
		--custom-button-link-underline-width: 1px;
		--custom-button-link-underline-stop: calc(var(--custom-button-link-underline-width) + var(--custom-button-link-underline-offset));

		background-image: linear-gradient(
			to top,
			transparent,
			transparent var(--custom-button-link-underline-offset),
			var(--button--underline-color) var(--custom-button-link-underline-offset),
			var(--button--underline-color) var(--custom-button-link-underline-stop),
			transparent var(--custom-button-link-underline-stop)
		);
	}

	.discord-media-attachment-button-control-icon {
		display: block;
		width: 24px;
		height: 24px;
		padding: 4px;
		cursor: pointer;
		flex: 0 0 auto;
		opacity: 0.6;
	}

	.discord-media-attachment-volume-slider {
		position: relative;
		height: 6px;
		background-color: hsl(210 calc(1 * 9.3%) 78.8% / 0.3);
		width: 88px;
	}

	.discord-media-attachment-volume-slider:hover {
		box-shadow: 0 1px 1px hsl(0 calc(1 * 0%) 0% / 0.3);
	}

	.discord-media-attachment-volume-slider::before {
		background-color: hsl(210 calc(1 * 9.3%) 78.8%/0.3);
		left: 0px;
		border-radius: 3px 0 0 3px;
		content: '';
		position: absolute;
		top: 0;
		height: 6px;
		width: 100%;
		z-index: 3;
	}

	input[type='range'].discord-media-attachment-volume-slider::-webkit-slider-runnable-track {
		background-color: hsl(210 calc(1 * 9.3%) 78.8%/0.3);
		height: 2.47264%;
		width: 100%;
		cursor: grab;
		border-radius: 8px;
	}

	input[type='range'].discord-media-attachment-volume-slider::-webkit-slider-thumb {
		position: relative;
		bottom: 8px;
		z-index: 4;
	}

	input[type='range'].discord-media-attachment-volume-slider:active::-webkit-slider-thumb {
		transform: scale(1.2);
		filter: brightness(85%);
	}
`;var lr=class extends vi{host;element;prevData={};eventData={};render(i){return le}update(i,[a]){this.element!==i.element&&(this.element=i.element),this.host=i.options?.host??this.element,this.apply(a),this.groom(a),this.prevData={...a}}apply(i){if(!i)return;let{prevData:a,element:t}=this;for(let[s,h]of Object.entries(i)){if(h===a[s])continue;let o=s.slice(1);switch(s[0]){case"@":this.eventData[o]=h,this.applyEvent(o,h);break;case".":t[o]=h;break;case"?":h?t.setAttribute(o,""):t.removeAttribute(o);break;default:h===null?t.removeAttribute(s):t.setAttribute(s,String(h));break}}}groom(i){let{prevData:a,element:t}=this;if(a)for(let[s,h]of Object.entries(a)){let o=s.slice(1);if(!i||!(s in i)&&t[o]===h)switch(s[0]){case"@":this.groomEvent(o,h);break;case".":t[o]=void 0;break;case"?":t.removeAttribute(o);break;default:t.removeAttribute(s);break}}}applyEvent(i,a){let{prevData:t,element:s}=this;this.eventData[i]=a,t[i]&&s.removeEventListener(i,this,a),s.addEventListener(i,this,a)}groomEvent(i,a){let{element:t}=this;Reflect.deleteProperty(this.eventData,i),t.removeEventListener(i,this,a)}handleEvent(i){let a=this.eventData[i.type];typeof a=="function"?a.call(this.host,i):a.handleEvent(i)}disconnected(){let{eventData:i,element:a}=this;for(let[t,s]of Object.entries(i)){let h=t.slice(1);a.removeEventListener(h,this,s)}}reconnected(){let{eventData:i,element:a}=this;for(let[t,s]of Object.entries(i)){let h=t.slice(1);a.addEventListener(h,this,s)}}},D=Re(lr);var Yc=S`
	<path d="M5.688 3.5v.438H5.25v.438h-.438V1.313h-.438V.875h-.436V.438H3.5v6.125h2.625v-.438H5.25v-.438h.438v-.438h.438v-.438h.438V3.5z" fill="#b79cf8"/>
	<path d="M3.063.438v.438h-.438v.438h-.437v3.5h-.875v-.438H.438v1.75h.438v.438h2.625V.438z" fill="#ff7fc0"/>
	<path d="M3.938 0h-.875v.438h.875zm-.875.438h-.438v.438h.438z" fill="#000"/>
	<path d="M3.938.438h-.875v.438h.875zm-.875.437h-.438v.438h.438zm0 1.75h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M2.188 5.25H1.75v.438h.438z" fill="#ffa5d3"/>
	<path d="M2.625 5.25h-.437v.438h.438zm-1.75.438H.438v.438h.438zm2.625.438H.875v.438H3.5z" fill="#ff1c90"/>
	<path d="M1.75 5.688h-.437v.438h.438zm-.438-.438H.875v.438h.438zm1.313-.875V3.5h-.437v1.313h.438v1.313h.438v-1.75zm.438-3.5v1.313h-.438v.438h.438v1.313h.438V.875z" fill="#ffa5d3"/>
	<path d="M6.125 3.5h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-3.5.875h-.874v.438h.875zm-.875-.438H.438v.438h.875z" fill="#f0f0f0"/>
	<path d="M.875 5.25v-.875H.438v.875z" fill="#f0f0f0"/>
	<path d="M4.813 1.313h-.438v.438h.438z" fill="#cdbafa"/>
	<path d="M2.625 1.313h-.437v1.313h.438z" fill="#f0f0f0"/>
	<path d="M4.375.438h-.437v.438h.438zm.438.438h-.438v.438h.438zM2.625 4.814h-.437v.438h.438zm3.938 0h-.438v.438h.438zm-.875.438v.438H5.25v.438h.875v-.875zm.438.875v.438H.875v.438h5.688v-.875zM.875 6.125H.438v.438h.438zM7 3.062H5.687V3.5H7zm-5.687.876H0v.438h1.313z" fill="#000"/>
	<path d="M.438 6.125V3.938H0v2.188zm6.563-1.313V3.5h-.438v1.313zM2.625.875h-.437v.438h.438zm-.875.438v3.063h-.437v.438h.875V1.313zm3.5 2.188V1.313h-.438v3.063h.438v-.438h.438V3.5z" fill="#000"/>
	<path d="M3.938.875H3.5v.875h.438zm.438 1.75V1.75h-.438V3.5h.438v.438h.438V2.625zm.875 1.75h-.438v.438h.438zm-1.313 0H3.5v1.313h.438zm.875 1.313h-.438v.438h.438zm0-.875h-.438v.438h.438zm.438.438h-.438v.438h.438z" fill="#cdbafa"/>
	<path d="M5.25 6.125v-.438h-.438v.438H3.5v.438h2.625v-.438zm.438-.875H5.25v.438h.438zm.438-.438h-.438v.438h.438z" fill="#816bee"/>
`;function cs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Yc}
	</svg>`}var Gc=S`
	<path d="M4.375 1.75v-.437h-.437V.438h-.875v.875h-.438v.438h-.437v.438h.438v.438h.438v.438h.875v-.44h.438v-.437h.438V1.75z" fill="#47baff"/>
	<path d="M4.375 5.25v.438h-.437v.875h-.875v-.875h-.438V5.25h-.437v-.438h.438v-.438h.438v-.436h.875v.438h.438v.438h.438v.438z" fill="#ff2c52"/>
	<path d="M3.063 0v.438h.875V0z" fill="#000"/>
	<path d="M3.063.438v.438h.875V.438z" fill="#f0f0f0"/>
	<path d="M3.063 2.625v.438h.875v-.438z" fill="#4282d8"/>
	<path d="M3.063.438h-.438v.875h.438zM.438 3.063H0v.875h.438zm.875 0v-.438H.438v.438zm1.313-1.75h-.438v.438h.438z" fill="#000"/>
	<path d="M2.625 1.75h-.437v.438h.438zm.438-.438h-.438v.438h.438zm0 2.625v.438h.875v-.437z" fill="#f0f0f0"/>
	<path d="M3.063 6.125v.438h.875v-.438zm0-.875h-.438v.438h.438zm-.438-.438h-.437v.438h.438z" fill="#be0351"/>
	<path d="M3.063 4.375h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.938 5.688h.438V5.25h-.438zm.438-.438h.438v-.438h-.438zm-.438-.438h.438v-.438h-.438z" fill="#be0351"/>
	<path d="M3.5 1.75h-.437v.438h.438z" fill="#f0f0f0"/>
	<path d="M4.375 2.188h-.437v.438h.438zm.438-.438h-.438v.438h.438z" fill="#4282d8"/>
	<path d="M5.25 4.375h.438v-.437h.875v-.875h-.875v-.438H5.25v-.437h-.438v.438h-.438v.438h-.436v.875h.438v.438h.438v.438h.438z" fill="#C7C7C7"/>
	<path d="M6.563 3.063h-.438v.875h.438z" fill="#707070"/>
	<path d="M5.25 2.625v-.437h-.438v.438zm-.438.438v-.438h-.438v.438z" fill="#fff"/>
	<path d="M4.813 4.375v-.437h-.438v.438zm-.438-.438V3.5h-.437v.438zm1.313.438v-.437H5.25v.438zm-.438.438v-.438h-.438v.438z" fill="#707070"/>
	<path d="M1.75 4.375h-.437v-.437H.438v-.875h.875v-.438h.438v-.437h.438v.438h.438v.438h.438v.875h-.44v.438h-.437v.438H1.75z" fill="#C7C7C7"/>
	<path d="M.438 3.938h.438v-.875H.438z" fill="#fff"/>
	<path d="M2.625 3.938h.438v-.875h-.438z" fill="#707070"/>
	<path d="M2.188 2.625v-.437H1.75v.438zm-.438.438v-.438h-.437v.438zm.438.438v-.438H1.75v.438z" fill="#fff"/>
	<path d="M2.625 4.375v-.437h-.437v.438zm-.438.438v-.438H1.75v.438z" fill="#707070"/>
	<path d="M2.188 1.75H1.75v.438h.438zm.438.438h-.438v.438h.438zm.438.438h-.439v.438h.438zm.875.438h-.876v.875h.875zm.438.875h-.439v.438h.438zm.438.438h-.438v.438h.438zM1.75 2.188h-.437v.438h.438zm2.188 4.813v-.438h-.875v.438zm-.875-1.313h-.438v.875h.438zM.438 3.938v.438h.875v-.438zm2.188 1.313h-.438v.438h.438zm-.438-.438H1.75v.438h.438zm-.438-.438h-.437v.438h.438zm2.188-3.063h.438V.438h-.438zm2.625 2.625h.438v-.874h-.438zm0-.875v-.437h-.875v.438zM4.375 1.749h.438v-.436h-.438zm.438.438h.438V1.75h-.438zm-.438.438h.438v-.437h-.438zm-.437.438h.438v-.438h-.438zM2.625 4.376h.438v-.438h-.438zm-.438.438h.438v-.438h-.437z" fill="#000"/>
	<path d="M4.813 2.188h.438V1.75h-.438zm.438.438h.438v-.438h-.438zM3.938 6.564h.438v-.875h-.438zm1.75-2.625v.438h.875v-.439zm-1.313 1.75h.438v-.438h-.438zm.438-.438h.438v-.438h-.438zm.438-.438h.438v-.438h-.438z" fill="#000"/>
`;function hs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Gc}
	</svg>`}var Kc=S`
	<path d="M6.125 3.063v-.438h-.438v.438H4.374v-.438h-.436V1.313h.438V.875H3.063v1.75h-.438v.438H.438v.875h.438v.438h.438v-.438h1.313v.438h.438v1.313h-.44v.438h.438v.438h.875v-.438h.438v-.438h-.438V4.376h.438v-.438h1.313v.438h.438v-.438h.438v-.875z" fill="#ffb84b"/>
	<path d="M3.938 0h-.875v.438h.875zM2.625.875H1.313v.438h1.313zm-1.312.438H.875v1.313h.438zm1.75 0h-.438v1.313h.438zm1.313 0h-.438v1.313h.438zm1.75 0h-.438v1.313h.438zM5.688.875H4.375v.438h1.313zm-3.063 1.75H1.313v.438h1.313zm3.063 0H4.375v.438h1.313zM3.063.438h-.438v.438h.438z" fill="#000"/>
	<path d="M2.625 1.313h-.437v.438h.438zm-.437.437H1.75v.438h.438zm3.5-.438H5.25v.438h.438zm-.438.438h-.438v.438h.438zm.438 2.625H5.25v.438h.438zm-.438.438h-.438v.438h.438zm-2.625-.438h-.437v.438h.438zm-.438.438H1.75v.438h.438z" fill="#57595f"/>
	<path d="M4.375.438h-.437v.438h.438zM.438 3.063H0v.875h.438z" fill="#000"/>
	<path d="M2.188 1.75v.438h-.875v.438h1.313V1.75zm3.063 0v.438h-.875v.438h1.313V1.75zM2.188 4.813v.438h-.875v.438h1.313v-.875zm3.063 0v.438h-.875v.438h1.313v-.875z" fill="#35363a"/>
	<path d="M.875 3.938H.438v.438h.438zm0-1.313H.438v.438h.438zM7 3.063h-.438v.875H7z" fill="#000"/>
	<path d="M6.563 3.063h-.438v.875h.438z" fill="#ba3500"/>
	<path d="M.875 3.063H.438v.875h.438z" fill="#f0f0f0"/>
	<path d="M6.563 2.625h-.438v.438h.438zm0 1.313h-.438v.438h.438z" fill="#000"/>
	<path d="M6.125 3.938h-.438v.438h.438zm-3.062 0h-.438v.438h.438zm-1.75 0H.875v.438h.438zm3.063 0h-.438v.438h.438z" fill="#ba3500"/>
	<path d="M3.938 6.563h-.875v.438h.875zm-1.313-.875H1.313v.438h1.313zM1.312 4.375H.875v1.313h.438zm1.75 0h-.437v1.313h.438zm1.313 0h-.437v1.313h.438zm1.75 0h-.438v1.313h.438zm-.438 1.313H4.374v.438h1.313zm-3.062-1.75H1.313v.438h1.313zm3.063 0H4.375v.438h1.313z" fill="#000"/>
	<path d="M2.625 3.5H1.313v.438h1.313zm3.063 0H4.375v.438h1.313z" fill="#ba3500"/>
	<path d="M3.063 6.125h-.438v.438h.438zm1.313 0h-.438v.438h.438z" fill="#000"/>
	<path d="M3.938 6.125h-.875v.438h.875z" fill="#ba3500"/>
	<path d="M3.938.438h-.875v.438h.875zm-.875.437h-.438v.438h.438V.438Z" fill="#f0f0f0"/>
	<path d="M4.375 5.688h-.437v.438h.438z" fill="#ba3500"/>
	<path d="M2.188 1.313h-.875v.875h.438V1.75h.438zm3.063 0h-.875v.875h.438V1.75h.438zM2.188 4.376h-.875v.875h.438v-.438h.438zm3.063 0h-.875v.875h.438v-.438h.438z" fill="#d8d8d8"/>
	<path d="M3.938 2.188V1.75H3.5V.875h-.437v1.313zm0 .438H3.5v.438h-.437v.438h-.438v.438h.438v.875h.438v1.313h.438v-1.75H3.5V3.5h.875v-.437h-.437zm2.188.438h-.438v.438h.438zm-3.063-.439h-.438v.438h.438zm-1.75.438H.875v.438h.438zm.875 0H1.75v.438h.438z" fill="#fd6214"/>
`;function us(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Kc}
	</svg>`}var Jc=S`
	<path d="M5.688 2.625V1.75H5.25V.438h-.438v.438h-.438v.438h-.436v.438H3.5v.438H1.313v.438H.875v.875H.438v1.75h.438v.438h.438v.438h.438v.438h3.5v-.438h.438v-.438h.438V2.625z" fill="#fd6214"/>
	<path d="M0 3.5v1.75h.438V3.5zm6.563.438v1.313h.438V3.938zm-.438-1.313v1.313h.438V2.625zm-.438-.875v.875h.438V1.75z" fill="#000"/>
	<path d="M6.125 3.938v1.313h.438V3.938zm-.438-1.313v1.313h.438V2.625zm-.438-.875v.875h.438V1.75z" fill="#ba3500"/>
	<path d="M.438 2.625V3.5h.438v-.875zm2.625-1.313h-.438v.438h.438zm.875 0H3.5v.438h.438zM3.5 1.75h-.437v.438h.438zm-2.625.438v.438h.438v-.438zM.437 5.251v.438h.438v-.438zm.438.438v.438h.438v-.438zm.438.438v.438h.438v-.438zm4.813-.875v.438h.438v-.438zm-.438.438v.438h.438V5.69zm-.438.438v.438h.438v-.438zm-3.5.438v.438h3.5v-.438zM1.313 1.75v.438h.438V1.75zm.438-.438v.438h.438v-.437zm.438-.438v.438h.438V.875zm1.75 0v.438h.438V.875zm.438-.438v.438h.438V.438zm.438-.438v.438h.438V0z" fill="#000"/>
	<path d="M4.813.438v.438h.438V.438zm-.438.438v.438h.438V.875zm-.437.437v.438h.438v-.438zM3.5 1.75v.438h.438V1.75zm-1.312-.437v.438h.438v-.438zm-.438.437v.438h.438V1.75zm.875 0v.438h.438V1.75z" fill="#f0f0f0"/>
	<path d="M2.188 1.75v.438h.438V1.75z" fill="#fd6214"/>
	<path opacity=".5" d="M4.813 1.75v.438h.438V1.75zm.438 2.188V3.5h-.438v-.875h-.438v.438h-.437v.438H2.625v-.438h-.437v.875h-.875v.875h.438v.875h.438v.438h2.625v-.438h.438v-.875h.438v-.875z" fill="#fff"/>
	<path d="M1.313 2.188v.438h.438v-.438zm-.438.437V3.5h.438v-.875zm.875.875v.438h.438V3.5z" fill="#f0f0f0"/>
	<path d="M.875 5.25v.438h.438V5.25zm.438.438v.438h.438v-.438zm3.938 0v.438h.438v-.438zm.438-.438v.438h.438V5.25zm-3.938.875v.438h3.5v-.438z" fill="#ba3500"/>
	<path d="M.438 3.5v.875h.438V3.5zm4.375.875h-.438v-.437h-1.75v.438h-.437v.875h.438v.438h1.75v-.438h.438z" fill="#f0f0f0"/>
	<path d="M5.25.438v1.313h.438V.438z" fill="#000"/>
`;function ms(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Jc}
	</svg>`}var Xc=S`
	<path d="M6.563.875h-.438V.438H4.812v1.313h-.438V.875h-.436V.438h-.875v.438h-.438v.875h-.437V.438H.875v.438H.438v1.75h.438v.438h.875v.438h.438v.875h.438v.438h.438v.438h.875v-.438h.438v-.438h.438V3.5h.438v-.437h.875v-.438h.438z" fill="#ff7fc0"/>
	<path d="M3.938 0h-.875v.438h.875zm-1.75 0H.875v.438h1.313zm3.938 0H4.813v.438h1.313zm.438.438h-.438v.438h.438zm.438.438h-.438v1.75h.438zM4.377.438h-.439v.438h.438v.875h.438V.438zm-2.189 0v1.313h.438V.875h.438V.438zm-1.313 0H.438v.438h.438zM.438.875H0v1.75h.438zm.438 1.75H.438v.438h.438zm.875.438H.875v.438h.875zm4.375 0h-.875v.438h.875zm.438-.438h-.438v.438h.438zM5.251 3.938V3.5h-.438v.875h1.75v-.437zM1.75 3.5v.438H.438v.438h1.75V3.5zm-1.313.875H0v1.75h.438zm.438 1.75H.438v.438h.438zm5.25.438H.875v.438h5.25zm.438-.438h-.438v.438h.438zm.438-1.75h-.438v1.75h.438zm-4.376 0h-.437v.438h.438zm.438.438h-.438v.438h.438zm1.313 0h-.438v.438h.438zm.438-.438h-.438v.438h.438zm-.875.875h-.876v.438h.875z" fill="#000"/>
	<path d="M4.813 4.375v.438h-.438v.438h-.437v.438h-.875v-.438h-.438v-.438h-.437v-.438H.438v1.75h.438v.438h5.25v-.438h.438v-1.75z" fill="#6be473"/>
	<path d="M1.75 5.25h-.437v.438h.438zm-.438-.438H.875v.438h.438zM5.25 6.125v-.438h-.438v.438h-.874v-.438h-.875v.438h-.875v-.438H1.75v.438H.875v.438h5.25v-.438zm.438-.875H5.25v.438h.438zm.438-.438h-.438v.438h.438zm.438.875h-.438v.438h.438z" fill="#008456"/>
	<path d="M2.625 3.938h-.437v.438h.438zm.438.438h-.438v.438h.438zm1.313 0h-.438v.438h.438zm.438-.438h-.438v.438h.438zm.438-.875h-.438v.438h.438zm.875-.438h-.438v.438h.438zm.438-.875h-.438v.875h.438zM3.94 4.813h-.877v.438h.875z" fill="#ff1c90"/>
	<path d="M4.375 5.25h-.437v.438h.438zm.438-.438h-.438v.438h.438zm.438-.438h-.438v.438h.438zm-4.813.001v.875h.438v-.438h1.313v-.438zm.438-3.5H.438v.875h.438zM2.189.437H.875v.438h1.313zm.875.438h-.439v.438h.438zm.875-.438h-.876v.438h.875zm1.313 0h-.438v.875h.438V.875h.875V.438z" fill="#f0f0f0"/>
`;function fs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Xc}
	</svg>`}var eh=S`
	<path d="M3.063.875v.438h.875V.875zm.875-.438v.438h1.75V.438zm1.75.438v.438h.438V.875zm.438.438v.438h.438v-.438zm.438.438v2.188h.438V1.75zm-.438 2.188v.875h.438v-.876zm-.438.875v.438h.438v-.438zm-.875.438v.438h.875v-.438zm-.875.438v.438h.875V5.69zm-.875.438v.438h.875v-.438z" fill="#000"/>
	<path d="M6.563 1.75h-.438v-.437h-.438V.875H3.938v.438h-.875V.875h-1.75v.438H.875v.438H.438v2.188h.438v.875h.438v.438h.875v.438h.875v.438h.875V5.69h.875v-.438h.875v-.438h.438v-.876h.438z" fill="#ff7fc0"/>
	<path d="M6.563 1.75h-.438v2.188h.438zm-.438 2.188h-.438v.875h.438zm-4.812 0H.875v.875h.438zm4.375.875h-.875v.438h.875zm-.875.438h-.875v.438h.875zm-.875.438h-.875v.438h.875zm-.875-.438h-.875v.438h.875zm-.875-.438h-.875v.438h.875z" fill="#ff1b90"/>
	<path d="M1.313.438v.438h1.75V.438zM.875.875v.438h.438V.875zm-.437.438v.438h.438v-.438zM0 1.75v2.188h.438V1.75zm.438 2.188v.875h.438v-.875zm.438.875v.438h.438v-.438zm.438.438v.438h.875v-.438zm.875.438v.438h.875v-.438z" fill="#000"/>
	<path d="M1.313.875v.438h1.75V.875zm2.625 0v.438h1.75V.875zm-.875.438v.438h.875v-.438z" fill="#f0f0f0"/>
	<path opacity=".6" d="M4.813 2.625v-.437h-.875v.438h-.875v-.438h-.875v.438H1.75v1.313h.438v.438h.879v.438h.875v-.438h.871v-.439h.438V2.625z" fill="#fff"/>
	<path d="M5.688 1.313v.438h.438v-.438zm-4.813 0v.438h.438v-.438zm.438.438v.438h.438V1.75zM.438 1.75v.875h.438V1.75z" fill="#f0f0f0"/>
`;function ps(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${eh}
	</svg>`}var th=S`
	<path d="M6.125 2.625v.438H4.812v-.438h-.438v-.437h-.436V.875h.438V.438H.438v.438h.875v.438h.438v.438h.875v.875h-.438v.438H1.75v.875h-.437v.875H.875v.875H.438v.875h1.313v-.438h.875v-.438h.438v-.438h.438v-.438h.875v-.438h.438v-.437h.438v.438h.438v.438h.438v.438h.438V2.625z" fill="#ffe361"/>
	<path d="M6.125 0H4.812v.438h1.313zM1.75 6.563H.438v.438h1.313zm.875-.438H1.75v.438h.875zM1.313.875H.438v.438h.875zm.438.875v.438h.438v.438h.438V1.75zm0 1.313h-.438v.875h.438zm-.438.875H.875v.875h.438zm-.438.875H.438v.875h.438zm-.438.875H0v.875h.438zm3.938-.875H3.5v.438h.875zm0-4.813H.438v.438h3.938z" fill="#000"/>
	<path d="M4.375.438H.438v.438h3.938z" fill="#f0f0f0"/>
	<path d="M6.125 2.625H4.812v.438h1.313zM4.812.437h-.438v.438h.438z" fill="#000"/>
	<path d="M4.813.875h-.438v.875h.438zM6.126.437H4.813v.438h1.313z" fill="#f0f0f0"/>
	<path d="M6.125 2.188H4.812v.438h1.313z" fill="#ba3500"/>
	<path d="M.438.438H0v.438h.438zm1.313.875h-.438v.438h.438zm.438 1.313H1.75v.438h.438zM6.564.438h-.438v.438h.438zm.438.438h-.438v1.313h.438z" fill="#000"/>
	<path d="M6.563.875h-.438v1.313h.438z" fill="#ba3500"/>
	<path d="M7 2.625h-.438V5.25H7z" fill="#000"/>
	<path d="M6.563 2.625h-.438V5.25h.438z" fill="#ffb84b"/>
	<path d="M6.563 2.188h-.438v.438h.438zM4.375.875h-.437v1.313h.438zm.438 1.313h-.438v.438h.438z" fill="#000"/>
	<path d="M4.813 1.75h-.438v.438h.438z" fill="#ba3500"/>
	<path d="M3.063 5.688h-.438v.438h.438z" fill="#000"/>
	<path d="M4.375 3.063v.438h-.437v.438H3.5v.438h-.437v.438h-.438v.438h-.437v.438H1.75v.438h.875v-.438h.438v-.438h.438v-.438h.875v-.438h.438V3.063zM1.75 6.126h-.437v.438h.438z" fill="#ffb84b"/>
	<path d="M3.5 5.25h-.437v.438h.438z" fill="#000"/>
	<path d="M2.188 3.063H1.75v.438h.438zm.438-.438h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.063 2.188h-.438v.438h.438zm.438-.438h-.438v.438h.438z" fill="#ffb84b"/>
	<path d="M2.625 3.5h-.437v.438h.438zm-.875.438h-.437v.438h.438zm-.438.875H.875v.438h.438zm-.438.875H.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M4.813 4.375h-.438v.438h.438zm.438-.438h-.438v.438h.438zm.438.438h-.438v.438h.438zm.438.438h-.438v.438h.438zm.438.438h-.438v.438h.438z" fill="#000"/>
	<path d="M6.125.875H4.812v1.313h1.313z" fill="#fd6214"/>
`;function vs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${th}
	</svg>`}var ih=S`
	<path d="M6.563 0.876V0.437H3.937v0.437H1.313v2.187H0.437v2.187h5.25v-2.186h0.876z" fill="#bcef42"/>
	<path d="M4.813 5.687v-0.437H2.187v0.437z" fill="#7fb134"/>
	<path d="M6.563 0.876V0.437H3.937v0.437zm-2.626 0.437V0.876H2.187v0.437z" fill="#fff"/>
	<path d="M1.313 4.813v0.437h0.876v-0.437zm4.376 -0.437h-0.437v0.876h0.437zm0.876 -2.187h-0.437v0.876h0.437zm-0.437 0.876h-0.437v1.313h0.437z" fill="#7fb134"/>
	<path d="M7 0.437h-0.437v2.626H7z" fill="#000"/>
	<path d="M1.313 3.937H0.876v2.626h0.437z" fill="#4a8359"/>
	<path d="M6.563 0H3.937v0.437h2.626zM4.813 5.687H2.187v0.437h2.626zM3.937 0.437H2.187v0.437h1.75zM2.187 0.876h-0.874v0.437h0.876zm-0.874 0.437H0.876v0.876h0.437zM0.437 3.063H0v2.187h0.437v1.313h0.437V5.25H0.437zh0.437v-0.876H0.437zm5.25 2.187h-0.876v0.437h0.876zm0.437 -0.876h-0.437v0.876h0.437zh0.437V3.063h-0.437zM1.75 5.687h0.437v-0.437h-0.874v1.313h0.437zm-0.437 0.876H0.876V7h0.437z" fill="#000"/>
	<path d="M0.876 3.063h0.437v-0.876H0.876zm-0.438 0.874h0.437v-0.874H0.437zm1.75 -2.626h-0.874v0.876h0.437v-0.437h0.437z" fill="#fff"/>
	<path d="M1.75 3.5h0.876v-0.437h-0.876zm0.876 -0.437h0.876v-0.437h-0.876zm0.876 -0.437h0.876v-0.438H3.5zm0.876 -0.437h0.437v-0.438h-0.437zm0.437 -0.437h0.437v-0.438H4.814z" fill="#4a8359"/>
	<path d="M2.187 1.75v0.437h0.437v-0.437z" fill="#fff"/>
	<path d="M1.313 3.5v0.437h0.437V3.5z" fill="#4a8359"/>
`;function gs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${ih}
	</svg>`}var ah=S`
	<path d="M2.188 2.625H1.75v.438H.875v.875H3.5v.875h-.437v.438h-.438v.438h-.437v.438H1.75v.438h.875v-.438h.438v-.438h.438v-.438h.438v-.438h.875v-.438h.438v-.437h.875v-.875H3.063v-.438h.438v-.437h.438V1.75h.438v-.437H3.5v.438h-.437v.438h-.875z" fill="#ffe361"/>
	<path d="M.438 3.063H0v.875h.438z" fill="#000"/>
	<path d="M.875 3.063H.438v.875h.438z" fill="#f0f0f0"/>
	<path d="M7 3.063h-.438v.875H7zm-5.687-.438H.438v.438h.875zm1.313-.875H1.75v.438h.875zm-.876.438h-.437v.438h.438z" fill="#000"/>
	<path d="M1.75 2.625h-.437v.438h.438zm.438-.438H1.75v.438h.438zm.438.438h-.438v.438h.438zm.438-.875h-.439v.438h.438zm.438-.438h-.439v.438h.438zm0 3.063h-.439v.438h.438zm-.438.438h-.439v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438H1.75v.438h.438zm-.438.438h-.437v.438h.438z" fill="#f0f0f0"/>
	<path d="M5.25.875h-.438v.438h.438zm.438 3.063H5.25v.438h.438zm-.438.438h-.438v.438h.438zm-.875.438h-.437v.438h.438zm-.438.438H3.5v.438h.438zm2.625-1.75h-.438v.438h.438z" fill="#ffb84b"/>
	<path d="M6.563 3.063h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M4.813 1.313h-.438v.438h.438zm-.438.438h-.437v.438h.438zm-.437.437H3.5v.438h.438zm-.438.437h-.437v.438h.438z" fill="#ffb84b"/>
	<path d="M4.375.875h-.437v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.938.875h-.875v.438h.875zm-.875.438h-.438v.438h.438zM5.688 0H4.375v.438h1.313z" fill="#000"/>
	<path d="M5.688.438H4.375v.438h1.313z" fill="#f0f0f0"/>
	<path d="M6.563 2.625H3.5v.438h3.063zM4.375.437h-.437v.438h.438zm1.75 0h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.435v.438h.438zm2.188 1.75h-.875v.438h.875zm-1.313.875h-.875v.438h.875zm.438-.438h-.438v.438h.438zm-1.75 1.313h-.873v.438h.875zm.438-.438h-.436v.438h.438zm-1.75 1.313H1.313v.438h1.313zm.875-2.625H.438v.438h3.063zm-.438 2.188h-.436v.438h.438zm-1.75 0H.875v.438h.438zm.438-.438h-.436v.438h.438zm.438-.438H1.75v.438h.438zm.438-.438h-.437v.438h.438zm.438-.438h-.438v.438h.438z" fill="#000"/>
	<path d="M4.813.875h-.438v.438h.438z" fill="#ffe361"/>
`;function bs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${ah}
	</svg>`}var sh=S`
	<path d="M6.125 1.75v-.437H5.25V.438H3.5v.438h-.437v.438h-.438V.875H1.313v.438H.875v1.75H.438v1.313h.438v-.438h.438V3.5h2.188v-.875h.438v-.437h2.188v.438h.438V1.75z" fill="#b79cf8"/>
	<path d="M3.938 2.625v.438H3.5v.875h.438v.875h.875v.438h1.313v-.438h.438V2.625z" fill="#9af4dc"/>
	<path d="M1.75 4.375v1.75h.438v.438h1.313v-.438h.438v-1.75z" fill="#9af4dc"/>
	<path d="M3.5 6.125H2.188v.438h1.313zm2.625-1.313H4.812v.438h1.313zm.438-.438h-.438v.438h.438zM3.938 5.687H3.5v.438h.438z" fill="#6c9ca6"/>
	<path d="M3.938 3.063H3.5v.438h.438zm.875.438h-.438v.438h.438zm1.313-.875H3.938v.438h2.188z" fill="#f0f0f0"/>
	<path d="M3.5.438h-.437v.438h.438zm3.063.875h-.438v.438h.438zm-.438 2.188h-.438v.875h.438zm-2.187-.876H3.5v.438h.438z" fill="#000"/>
	<path d="M3.938 2.188H3.5v.438h.438z" fill="#816bee"/>
	<path d="M1.313 3.938H.875v.438h.438zm1.75 1.75h-.438v.438h.438zm-.438-.438h-.437v.438h.438z" fill="#000"/>
	<path d="M2.625 5.25h-.437v.438h.438zm3.063-.875H5.25v.438h.438zm-.438-.438h-.438v.438h.438zM2.187 6.125H1.75v.438h.438zm1.75 0H3.5v.438h.438zM.874 4.375H.438v.438h.438zm.438 1.75H.875v.438h.438zm-.438.438H.438v.438h.438zM6.563 1.75v.875h-.438v.438h.438v1.75h.438V1.75zM5.688.875V.438H5.25v.875h.875V.875zM2.625.438H1.313v.438h1.313zm3.063 2.625H4.375v.438h1.313zM3.063 4.376H1.75v.438h1.313zm.438 2.188H2.188v.438h1.313zM3.063.875h-.438v.438h.438zm-1.75 0H.875v.438h.438z" fill="#000"/>
	<path d="M2.625.875H1.313v.438h1.313zm.438.438h-.438v.438h.438zm-1.313.875h-.437v.438h.438zm-.875.875H.438v.438h.438zm.438-1.75H.875v.438h.438z" fill="#f0f0f0"/>
	<path d="M6.125 5.25H4.812v.438h1.313zm-1.75-.438V3.5h-.437v.438H3.5v.438h.438v1.75h.438v-.875h.438v-.438zm2.188 0h-.438v.438h.438zM.875 1.313H.438v1.75h.438zm-.437 1.75H0v1.313h.438zm1.313 1.75h-.438v1.313h.438zm1.75 0h-.438v.875h.438zm-3.063 0H0v1.75h.438zM5.25 0H3.5v.438h1.75z" fill="#000"/>
	<path d="M3.5.875h-.437v.438h.438zM5.25.437H3.5v.438h1.75z" fill="#f0f0f0"/>
	<path d="M6.125 2.188H3.938v.438h2.188z" fill="#000"/>
	<path d="M6.125 1.75v-.437h-.438v.438H3.938v.438h2.188v.438h.438V1.75z" fill="#816bee"/>
	<path d="M2.188 4.813H1.75v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.063 2.625v.438h-1.75v.438h2.188v-.876z" fill="#816bee"/>
	<path d="M3.063 3.063v.438h-1.75v.438h2.188v-.876z" fill="#000"/>
	<path d="M1.313 3.5H.875v.438h.438zm-.438.438H.438v.438h.438z" fill="#816bee"/>
	<path d="M1.313 3.938v.438H.875v.438H.438v1.75h.438v-.438h.438V4.813h.438v-.438h1.75v-.437z" fill="#9af4dc"/>
	<path d="M1.313 4.375H.875v.438h.438zm-.438.438H.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M1.313 5.688H.875v.438h.438zm-.438.438H.438v.438h.438z" fill="#6c9ca6"/>
	<path d="M3.5 3.938H1.313v.438h2.188z" fill="#f0f0f0"/>
`;function _s(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${sh}
	</svg>`}var rh=S`
	<path d="M6.125 2.188v-.875h-.438V.875h-.438V.438h-.875v.438h.438v.438h.438v1.75h-.438v.438h-.438v.438H2.625V3.5h-.437v-.437H1.75v-1.75h.438V.875h.438V.438H1.75v.438h-.437v.438H.875v.875H.438v2.625h.438v.875h.438v.438h.875v.438h2.625v-.438h.875v-.438h.438v-.875h.438V2.188z" fill="#b79cf8"/>
	<path d="M2.625 0H1.75v.438h.875zM.875 1.313H.438v.875h.438zm1.313 0H1.75v1.75h.438zm2.188 2.188H2.625v.438h1.75z" fill="#000"/>
	<path d="M4.375 3.938h-1.75v.438h1.75z" fill="#f0f0f0"/>
	<path d="M.438 2.188H0v2.625h.438zm4.375 4.375H2.188v.438h2.625z" fill="#000"/>
	<path d="M.875 4.375H.438v.438h.438zm4.813.875h-.875v.438H2.188V5.25h-.875v-.438H.875v.875h.438v.438h.875v.438h2.625v-.438h.875v-.438h.438v-.875h-.438zm.875-.875h-.438v.438h.438z" fill="#816bee"/>
	<path d="M1.75.438h-.437v.438h.438zm-.437.437H.875v.438h.438z" fill="#000"/>
	<path d="M2.625.438H1.75v.438h.875zM1.75.875h-.437v.438h.438zm-.437.438H.875v.438h.438zm-.438.875H.438v.438h.438zm.438.438H.875v.438h.438zm.875.438H1.75v.438h.438zm.438.438h-.438v.438h.438zm2.625-.438h-.438v.438h.438zM4.813.439h-.438v.438h.438zm0 3.063h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.063.438h-.438v.438h.438zm-.438.437h-.437v.438h.438zm0 2.188h-.437v.438h.438zm-1.75 1.75H.438v.875h.438zm.438.875H.875v.438h.438zM5.251 0h-.875v.438h.875zm.438 6.125h-.875v.438h.875zm-3.5 0h-.876v.438h.875zm4.374-4.812h-.438v.875h.438zm-1.313 0h-.438v1.75h.438zM7 2.188h-.438v2.625H7zM5.687.438h-.438v.438h.438zm.438.438h-.438v.438h.438zM4.375.438h-.437v.438h.438zm.438.438h-.438v.438h.438zm0 2.188h-.438v.438h.438zm1.75 1.75h-.438v.875h.438zm-.438.875h-.438v.438h.438z" fill="#000"/>
	<path d="M2.188.875H1.75v.438h.438z" fill="#b79cf8"/>
`;function ys(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${rh}
	</svg>`}var oh=S`
	<path d="M4.813 5.25v-.875h-.438v-.437h-1.75v.438h-.437v.875H1.75v1.313h3.5V5.251z" fill="#ffe361"/>
	<path d="M6.125 1.313V.875H5.25V.438h-3.5v.438H.875v.438H.438v2.625h.438v.438h.875v-.439h3.5v.438h.875v-.438h.438V1.313z" fill="#ff2c52"/>
	<path d="M5.25 0h-3.5v.438h3.5z" fill="#000"/>
	<path d="M5.25.438h-3.5v.438h3.5zm-3.5.437H.875v.438h.875zm4.375 0H5.25v.438h.875z" fill="#fff"/>
	<path d="M5.25 6.563h-3.5v.438h3.5zM.438 1.313H0v2.625h.438zM1.751.438H.875v.438h.875z" fill="#000"/>
	<path d="M.875 3.063v-1.75H.438v2.625h.875v-.875z" fill="#fff"/>
	<path d="M6.563 1.313h-.438v2.625h.438z" fill="#be0351"/>
	<path d="M6.563 2.625h-.875V3.5h.875zM5.25.875h-.875v.875h.875z" fill="#fff"/>
	<path opacity=".5" d="M6.563 2.625h-.438V3.5h.438z" fill="#be0351"/>
	<path d="M4.375 3.063h-1.75v.438h1.75zm.875.438h-.875v.438h.875zM2.625 3.5H1.75v.438h.875z" fill="#be0351"/>
	<path d="M2.625 4.375h-.437v.875h.438z" fill="#fff"/>
	<path d="M4.813 4.375h-.438v.875h.438zm0 .875v.875H1.75v.438h3.5V5.25z" fill="#ffb84b"/>
	<path d="M2.188 5.25H1.75v.875h.438z" fill="#fff"/>
	<path d="M1.75 3.938H.875v.438h.875zm4.375 0H5.25v.438h.875z" fill="#be0351"/>
	<path d="M3.5 2.625h-.875V3.5H3.5z" fill="#fff"/>
	<path opacity=".5" d="M3.5 3.063h-.875v.438H3.5z" fill="#be0351"/>
	<path d="M4.375 3.5h-1.75v.438h1.75z" fill="#000"/>
	<path d="M4.375 3.938h-1.75v.438h1.75z" fill="#fff"/>
	<path d="M.875.875H.438v.438h.438z" fill="#000"/>
	<path d="M2.188 1.313H1.75v.438h.438z" fill="#fff"/>
	<path d="M1.75 5.25h-.437v1.313h.438zm.438-.875h.438v-.437H1.75v.438H.875v.438h.875v.438h.438zM.875 3.938H.438v.438h.438zM7 1.313h-.438v2.625H7zM6.125.438H5.25v.438h.875zm.438.438h-.438v.438h.438zm-.438 3.5H5.25v-.438h-.875v.438h.438v.875h.438v1.313h.438V5.251h-.438v-.438h.875zh.438v-.438h-.438z" fill="#000"/>
`;function xs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${oh}
	</svg>`}var lh=S`
	<path d="M6.125 3.063v-.438H5.25v-.437h-.438V1.75h-.438V.875h-.436V.438h-.875v.438h-.438v.875h-.437v.438H1.75v.438H.875v.438H.438v.875h.438v.438h.875v.438h.438v.438h.438v.875h.438v.438h.875v-.438h.438v-.875h.438v-.438h.438v-.438h.875v-.44h.438v-.875z" fill="#47baff"/>
	<path d="M4.813 3.063h-.875v-.438h-.875v.438h-.875v.875h.875v.438h.875v-.438h.875z" fill="#b5e3ff"/>
	<path d="M1.313 0H.438v.438h.875zm.875.438h-.875v.438h.875zm-.438 1.75H.875v.438h.875zM.438.438H0v.875h.438z" fill="#000"/>
	<path d="M1.313.438H.438v.875h.438V.875h.438z" fill="#f0f0f0"/>
	<path d="M.438 3.063H0v.875h.438zM7.001.438h-.438v.875h.438zm-.438.875h-.438v.875h.438zm-5.688 0H.438v.875h.438zm1.75-.438h-.437v.875h.438zm2.188 0h-.438v.875h.438zM3.063.438h-.438v.438h.438z" fill="#000"/>
	<path d="M3.063.875h-.438v.438h.438zm.438.438h-.438v.438h.438zm-1.313.875H1.75v.438h.438zm-.875.437H.875v.438h.438zm-.438.438H.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M1.313 6.563v-.438h.875V5.25H1.75v-.438H.875v.875H.438v.875z" fill="#b79cf8"/>
	<path d="M.875 5.688H.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M2.188 1.75H1.75v.438h.438z" fill="#000"/>
	<path d="M2.188.875H.875v1.313h.875V1.75h.438zm3.938 1.313V.875H4.813v.875h.438v.438z" fill="#b79cf8"/>
	<path d="M2.188.875H1.75v.875h.438zm-.438.875h-.437v.438h.438zm4.375-.438h-.438v.875h.438zm.438-.438h-.438v.438h.438z" fill="#816bee"/>
	<path d="M5.688 6.563v-.438h-.875V5.25h.438v-.438h.875v.875h.438v.875z" fill="#b79cf8"/>
	<path d="M6.563 5.688h-.438v.438h.438zm-.438-.875h-.438v.438h.438z" fill="#816bee"/>
	<path d="M.875 2.625H.438v.438h.438zM7 3.063h-.438v.875H7zm-.438-.438h-.438v.438h.438zM4.374.437h-.436v.438h.438zm.875 1.313h-.438v.438h.438zM3.938 0h-.875v.438h.875z" fill="#000"/>
	<path d="M3.938.438h-.875v.438h.875zm0 2.625h-.875v.875h.875zM6.563.438h-.875v.438h.875zm-.875.438h-.875v.438h.875z" fill="#f0f0f0"/>
	<path d="M3.938 2.188h-.875v.438h.875zm0 2.188h-.875v.438h.875zM6.563.001h-.875v.438h.875zm-.875.438h-.875v.438h.875zm.438 1.75h-.875v.438h.875zM1.313 6.563H.438v.438h.875zm.875-.438h-.875v.438h.875zm-.438-1.75H.875v.438h.875zM.437 5.688H0v.875h.438zm6.563 0h-.438v.875H7zm-.438-.875h-.438v.875h.438zm-5.687 0H.438v.875h.438zm1.75.438h-.437v.875h.438zm2.188 0h-.438v.875h.438zm-1.75.875h-.438v.438h.438zm-.875-1.313H1.75v.438h.438z" fill="#000"/>
	<path d="M2.188 5.25H1.75v.875h.438zm-.438-.438h-.437v.438h.438z" fill="#816bee"/>
	<path d="M.875 3.938H.438v.438h.438zm1.313-.875H1.75v.875h.438zm.875-.438h-.875v.438h.875zm0 1.313h-.875v.438h.875zm2.188-.875h-.438v.875h.438zm-.438-.438h-.875v.438h.875zm0 1.313h-.875v.438h.875zm1.75 0h-.438v.438h.438z" fill="#000"/>
	<path d="M6.563 3.063h-.438v.875h.438zm-.438-.438h-.438v.438h.438zm0 1.313h-.438v.438h.438zm-.875 0h-.438v.438h.438zm-1.313.875h-.874v.438h.875zm.438-.438h-.437v.438h.438zm-1.313 0h-.437v.438h.438zm.875 1.75h-.874v.438h.875zm.438-.438h-.437v.438h.438zm-1.313 0h-.437v.438h.438zm-.874-1.749H1.75v.438h.438zM.875 3.5H.438v.438h.438zm.438.438H.875v.438h.438z" fill="#4282d8"/>
	<path d="M4.375 6.125h-.437v.438h.438zm.875-1.313h-.438v.438h.438zm-1.313 1.75h-.874V7h.875zm2.625 0h-.875V7h.875zm-.875-.438h-.875v.438h.875zm.438-1.75H5.25v.438h.875z" fill="#000"/>
`;function zs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${lh}
	</svg>`}var nh=S`
	<path d="M3.938.438h-.875v1.75h.875zm.875 2.625v-.438h-.438v-.437h-1.75v.438h-.437v.438H.438v.875h1.75v.438h.438v.438h.438v1.75h.875v-1.75h.438v-.438h.438v-.439h1.75v-.875z" fill="#bcef42"/>
	<path d="M1.75 0h-.437v.438h.438zm.875 2.188h-.437v.438h.438zm2.188 0h-.438v.438h.438zM5.688 0H5.25v.438h.438zm.438.438h-.438v.438h.438zm.438.438h-.438v.438h.438zm.438.438h-.438v.438h.438zM3.938 0h-.875v.438h.875z" fill="#000"/>
	<path d="M3.938.438h-.875v.438h.875z" fill="#f0f0f0"/>
	<path d="M3.938 1.313h-.875v.438h.875zm0 .438h-.875v.438h.875z" fill="#7fb134"/>
	<path d="M3.938 5.25h-.875v.438h.875z" fill="#f0f0f0"/>
	<path d="M3.938 6.125h-.875v.438h.875zm0-1.313h-.875v.438h.875z" fill="#7fb134"/>
	<path d="M3.938 2.625h-.875v.438h.875zm0 1.313h-.875v.438h.875zm.438-.875h-.438v.875h.438z" fill="#000"/>
	<path d="M5.25 3.063h-.438v.875h.438z" fill="#7fb134"/>
	<path d="M3.063 3.063h-.438v.875h.438z" fill="#000"/>
	<path d="M2.625 2.625h-.437V3.5h.438z" fill="#f0f0f0"/>
	<path d="M1.313.438H.875v.438h.438z" fill="#000"/>
	<path d="M1.313.438v.438H.875v.438H.438v.438h1.313V.438z" fill="#6be473"/>
	<path d="M1.75.438h-.437v.438h.438zm-.437.437H.875v.438h.438z" fill="#f0f0f0"/>
	<path d="M1.75 1.313H.438v.438h1.313z" fill="#008456"/>
	<path d="M5.25 5.25v1.313h.438v-.438h.438v-.438h.438v-.438zm-4.812 0v.438h.438v.438h.438v.438h.438V5.251z" fill="#6be473"/>
	<path d="M1.75 5.25H.438v.438h1.313z" fill="#f0f0f0"/>
	<path d="M1.313 5.688v.875h.438v-.875z" fill="#008456"/>
	<path d="M6.125 1.313V.875h-.438V.438h-.438v1.313h1.313v-.438z" fill="#6be473"/>
	<path d="M5.688.438H5.25v.438h.438zm0 2.625H5.25v.438h.438z" fill="#f0f0f0"/>
	<path d="M6.563 3.5H5.25v.438h1.313z" fill="#7fb134"/>
	<path d="M6.563 1.313H5.25v.438h1.313z" fill="#008456"/>
	<path d="M.875.875H.438v.438h.438zM3.063.437h-.438v1.75h.438zm1.313 0h-.438v1.75h.438zm2.625 2.625h-.438v.875h.438zm-.438-.438h-1.75v.438h1.75zm0 1.313h-1.75v.438h1.75zM.438 3.063H0v.875h.438zm1.75-.438H.438v.438h1.75z" fill="#000"/>
	<path d="M1.75 3.063H.438v.875h.438V3.5h.875z" fill="#f0f0f0"/>
	<path d="M2.188 3.938H.438v.438h1.75zM.438 1.313H0v.438h.438zm1.313 5.25h-.438v.438h.438zm.875-2.188h-.438v.438h.438z" fill="#000"/>
	<path d="M1.75 3.5h-.437v.438h.438zm.438-.438H1.75v.875h.438z" fill="#7fb134"/>
	<path d="M2.188 3.063H1.75v.875h.438z" fill="#3f581a"/>
	<path d="M4.375 4.375h-1.75v.438h1.75z" fill="#7fb134"/>
	<path d="M4.375 2.188h-1.75v.438h1.75z" fill="#f0f0f0"/>
	<path d="M4.813 4.375h-.438v.438h.438z" fill="#000"/>
	<path d="M4.813 3.938h-.438v.438h.438z" fill="#7fb134"/>
	<path d="M5.688 6.563H5.25v.438h.438zm.438-.438h-.438v.438h.438zm.438-.438h-.438v.438h.438zm.438-.438h-.438v.438h.438zM3.939 6.562h-.876V7h.875zm-2.625-.438H.875v.438h.438zm-.438-.438H.438v.438h.438zm2.188-.875h-.439v1.75h.438zm1.313 0h-.439v1.75h.438zM1.75 1.75H.438v.438h1.75V.438H1.75zm3.5 0V.438h-.438v1.75h1.75V1.75z" fill="#000"/>
	<path d="M.438 4.813v.438h1.313v1.313h.438v-1.75zm4.375 0v1.75h.438V5.25h1.313v-.438zM.438 5.25H0v.438h.438z" fill="#000"/>
	<path d="M5.688 6.125H5.25v.438h.438zm.438-.438h-.438v.438h.438zm.438-.438h-.438v.438h.438z" fill="#008456"/>
	<path d="M5.688 5.25H5.25v.438h.438z" fill="#f0f0f0"/>
	<path d="M3.938 3.063h-.875v.875h.875z" fill="#7fb134"/>
	<path d="M3.938 1.75h-.875v.438h.875zm0 3.063h-.875v.438h.875zm1.313-1.75h-.438v.875h.438z" fill="#3f581a"/>
`;function ws(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${nh}
	</svg>`}var dh=S`
	<path d="M4.813 4.375h.438v-.437h1.313V3.5H5.251v-.437h-.438V1.75h.875v-.437H4.375v.438H3.063v-.438h-.438V.875H1.75v.438h-.437v.438H.875v.438H.438v2.625h.438v.438h.438v.438h.438v-.875h1.75v.438h-.439v.438h.438v.438h.875v-.438h1.313v-.438h-.875z" fill="#54cfff"/>
	<path d="M3.938 4.813H3.5v.438h.438zm1.75.438H5.25v.438h.438zm.875-1.75h-.438v.438h.438zM5.25 3.063h-.438v.438h.438zM1.312 4.376H.875v.438h.438zm.438.438h-.437v.875h.438zm2.625.875H3.063v.438h1.313zm0-1.313h-.437v.438h.438z" fill="#4282D8"/>
	<path d="M3.938 0H3.5v.438h.438zm.438.438h-.438v.438h.438zm-.876 0H1.75v.438H3.5zM1.75.875h-.437v.438h.438zm1.313 0h-.438v.438h.438zm.438.438h-.438v.438h.438zm.875 0h-.438v.438h.438zM5.689.875H4.376v.438h1.313zm.438.438h-.438v.438h.438zm-4.814 0H.875v.438h.438zm-.438.437H.438v.438h.438zm-.437.438H0v2.625h.438zm.875.438H.875v1.75h.438zm.438-.438h-.438v.438h.438zm2.188-.438H1.75v.438h2.188z" fill="#000"/>
	<path d="M3.938 1.75H3.5v.875h.438zm1.75 0h-.875v.438h.875z" fill="#000"/>
	<path d="M5.25 1.75h-.438v1.313h.438zm1.313 1.313H5.25v.438h1.313zm.438.438h-.438v.438h.438zm-2.625-.875h-.438v1.75h.438zm2.188 1.313H5.251v.438h1.313zm-1.313.438h-.438v.875h.438z" fill="#000"/>
	<path d="M5.688 4.813h-.875v.438h.875zm.438.438h-.438v.438h.438zm-.438.438H4.375v.438h1.313zm-1.313.438h-1.75v.438h1.75zM3.5 4.814H1.75v.438H3.5zm-.875 1.75h-.437v.438h.438zm-.438-.438H1.75v.438h.438zm-.438-.438h-.436v.438h.438zm.438-.438H1.75v.438h.438zm.875 0h-.437v.438h.438zm-1.75 0H.875v.438h.438zm-.438-.438H.438v.438h.438zm.875-.438h-.436v.438h.438zm2.188 0H3.5v.438h.438z" fill="#000"/>
	<path d="M3.938 2.625H3.5v-.437H1.75v.438h-.437v1.75h.438v.438h1.75v-.438h.438z" fill="#9af4dc"/>
	<path d="M3.5 4.375H1.75v.438H3.5zm-1.75-.437h-.437v.438h.438zm2.188 0H3.5v.438h.438z" fill="#6c9ca6"/>
	<path d="M1.75 2.625h-.437v.438h.438zm.875.438h-.437v.438h.438zm.875-.875H1.75v.438H3.5z" fill="#f0f0f0"/>
	<path d="M3.5 5.688h-.437v.438h.438z" fill="#000"/>
	<path d="M.875 2.188H.438v.875h.438zm.875-.875h-.437v.438h.438zm.875-.438H1.75v.438h.875zm3.063.438H4.375v.438h1.313zM3.938.438H3.5v.438h-.437v.438h.438v.438h.438v-.439h.438V.875h-.439zM2.625 5.25h-.437v.438H1.75v.438h.438v.438h.438v-.438h.438v-.438h-.439z" fill="#f0f0f0"/>
`;function ks(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${dh}
	</svg>`}var ch=S`
	<path d="M5.688 1.313V.875h-.875v.438h-.438V.875h-.437V.438h-.875v.438h-.438v.438h-.437V.875h-.875v.438H.875v1.75h.875v.438h.438v-.438h2.625v.438h.438v-.438h.875v-1.75z" fill="#d1cdd5"/>
	<path d="M6.125 3.938V3.5h-1.75v-.437h-1.75v.438H.875v.438H.438v1.313h.438v.438h1.75v.438h.438v.438h.875v-.438h.438V5.69h1.75v-.438h.438V3.938z" fill="#57595f"/>
	<path d="M3.938 0h-.875v.438h.875zm-.875.438h-.438v.438h.438zm1.313 0h-.438v.438h.438zm1.313 0h-.875v.438h.875zm.438.438h-.438v.438h.438zm-1.313 0h-.438v.438h.438zM2.625.875h-.437v.438h.438zM2.188.438h-.875v.438h.875zm-1.313.875H.438v1.75h.438zm.438-.438H.875v.438h.438zM.875 3.5H.438v.438h.438zm-.437.438H0v1.313h.438zm.438 1.313H.438v.438h.438zm1.75.438H.875v.438h1.75zm.438.438h-.439v.438h.438zm.875.438h-.876v.438h.875zm.438-.438h-.439v.438h.438zm1.75-.438h-1.75v.438h1.75zm.438-.438h-.438v.438h.438zm.438-1.313h-.438v1.313h.438zM6.565 3.5h-.438v.438h.438zm0-2.188h-.438v1.75h.438zM2.188 3.5H1.75v.438h.438zm.438-.438h-.438V3.5h.438zm1.75-.438H2.625v.438h1.75zm.438.438h-.438V3.5h.438zm.438.438h-.438v.438h.438zm.438-.438h-.438V3.5h.875v-.437zm-4.377.001H.875v.438h.875v-.438z" fill="#000"/>
	<path d="M.875 4.813H.438v.438h.438zm.438.438H.875v.438h.438zm1.75.438h-.438v.438h.438zm1.313 0h-.438v.438h.438zm-.438.438h-.875v.438h.875zm2.188-.875h-.438v.438h.438zm.438-1.313h-.438v1.313h.438z" fill="#35363a"/>
	<path d="M1.313 2.625H.875v.438h.438zm.875.438H1.75v.438h.438zm3.063 0h-.438v.438h.438zm-2.626-.438h-.437v.438h.438zm2.188 0h-.438v.438h.438z" fill="#847d8b"/>
	<path d="M5.25 3.063h-.438v.438h.438zm-.875-.875h-1.75v.438h1.75zm1.75-.438h-.438v1.313h.438z" fill="#847d8b"/>
	<path d="M1.75 1.75h-.437v.438h.438zm-.437-.437H.875v.438h.438zm.875-.438h-.875v.438h.875zm.875 0h-.438v.438h.438zm.875-.438h-.875v.438h.875zm.438.438h-.438v.438h.438zm1.313 0h-.875v.438h.875zm.438.438h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M.875 3.938H.438v.438h.438zm.438-.438H.875v.438h.438zm1.313 0h-.438v.438h.438zm1.75-.438H2.625V3.5h1.75zm.875.875h-.438v.438h.438zm.875-.438h-.875v.438h.875z" fill="#d8d8d8"/>
`;function Ms(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${ch}
	</svg>`}var hh=S`
	<path d="M6.125 1.75v-.437h-.438V.875h-.438V.438H2.625v.438H1.75v.438h-.437v.438H.875v.875H.438v2.188h.438v.438h.438v.438h.438v.438h.438v.438h2.188v-.438h.875v-.438h.438v-.438h.438v-.875h.438V1.75z" fill="#bcef42"/>
	<path d="M6.563.438h-.875v.438h.875z" fill="#f0f0f0"/>
	<path d="M1.313 5.688H.438v.438h.875z" fill="#bcef42"/>
	<path d="M1.75 6.125H.438v.438h1.313z" fill="#7fb134"/>
	<path d="M6.563 3.5h-.438v.875h.438z" fill="#816bee"/>
	<path d="M5.25.438H2.625v.438H5.25z" fill="#f0f0f0"/>
	<path d="M5.25.875H2.625v.438H5.25z" fill="#b79cf8"/>
	<path d="M4.375 6.125H2.188v.438h2.188z" fill="#816bee"/>
	<path d="M6.563.875h-.438v.438h.438z" fill="#bcef42"/>
	<path d="M2.625 2.188h-.437v.438h.438zM1.313 1.75H.875v.438h.438zm.438-.438h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M2.625 1.313h-.437v.438h.438zm3.063 0H5.25v.438h.438z" fill="#b79cf8"/>
	<path d="M2.188.875H1.75v.438h.438zm.875 1.75h-.438v.438h.438zM.875 5.25H.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M6.125 4.813h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438z" fill="#816bee"/>
	<path d="M6.563.438v.875h-.438V.875h-.438v.438h.438v.438h.438v2.625h.438V.438zm-5.25.875H.875v.438h.438zm.438-.438h.875V.438H1.75zh-.438v.438h.438zm4.813 3.5h-.438v.875h.438zM.875 1.75H.438v.875h.438zM5.25 6.125h-.875v.438h.875zm.875-.875h-.438v.438h.438zm-4.812 0H.875v.438h.438zm.438.438h-.438v.438h.438zm-.875-.875H.438v.438h.438zm4.813.875h-.438v.438h.438zM.438 2.625H0v3.938h.438z" fill="#000"/>
	<path d="M5.25.875h.438V.438h.875V0H2.625v.438H5.25zM2.188 6.563v-.438H1.75v.438H.438v.438h3.938v-.438z" fill="#000"/>
	<path d="M.875 2.625H.438V3.5h.438z" fill="#f0f0f0"/>
	<path d="M4.375 2.625H3.5v.438h.875zm-.438 1.75h-.874v.438h.875zm.875-1.313h-.438v.875h.438zm-3.5 1.75h.875v-.438H1.75V2.188h-.437zm3.5-3.063H3.063v.438h1.75zm-.438 3.5H2.625v.438h1.75zm2.188-3.063h-.438v1.313h.438zM.875 3.5H.438v1.313h.438zm1.313-1.75H1.75v.438h.438zm1.313 1.313h-.438v.438h.438zm-.438.875h-.438v.438h.438zm-.438.875h-.437v.438h.438zm1.75-.875h-.437v.438h.438zm.438.875h-.438v.438h.438zm.438-.438h-.438v.438h.438zm-2.188-1.75v-.437h-.438v.438h-.437v1.313h.438V2.625zm3.063-.875h-.438v.438h.438zm-.875.438h-.438v.438h.438zm.438.438h-.438v1.75h.438zM1.313 4.813H.875v.438h.438zm.438.438h-.438v.438h.438zm.438.438H1.75v.438h.438z" fill="#b79cf8"/>
`;function Ts(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${hh}
	</svg>`}var uh=S`
	<path d="M6.125 1.75v-.437h-.438V.875h-.438V.438H1.75v.438h-.437v.438H.875v.438H.438v2.625h.438v.438h.438v.438h.438v.875h.438v.438h2.625v-.438h.438v-.875h.438v-.438h.438v-.438h.438V1.75z" fill="#d1cdd5"/>
	<path d="M1.75.438h-.437v.438h.438zm-.437.437H.875v.438h.438zm-.438.438H.438v.438h.438zm.875 3.938h-.437v.875h.438zm-.438-.438H.875v.438h.438zm.875 1.313H1.75v.438h.438zM.874 4.376H.438v.438h.438z" fill="#000"/>
	<path d="M1.75 4.813h-.437v.438h.438zm.438.875H1.75v.438h.438zm-.875-1.313H.875v.438h.438zm1.75-1.313H1.75v1.313h1.313z" fill="#847d8b"/>
	<path d="M3.063 3.5h-.875v.875h.875z" fill="#57595f"/>
	<path d="M5.25 3.063H3.938v1.313h1.313z" fill="#847d8b"/>
	<path d="M5.25 3.5h-.875v.875h.875z" fill="#57595f"/>
	<path d="M5.25 5.254h.438v-.438H5.25zm-.438.875h.438v-.438h-.438zm.875-1.313h.438v-.438h-.438z" fill="#847d8b"/>
	<path d="M.438 1.75H0v2.625h.438z" fill="#000"/>
	<path d="M.875 1.75H.438v2.625h.438z" fill="#fff"/>
	<path d="M5.25.879h.438V.441H5.25zm.438.438h.438V.879h-.438zm.438.438h.438v-.438h-.438zM5.251 6.13h.438v-.875h-.438zm.438-.875h.438v-.438h-.438zm-.875 1.313h.438V6.13h-.438zm1.313-1.75h.438V4.38h-.438zm.438-.438h.438V1.755h-.438z" fill="#000"/>
	<path d="M6.125 4.379h.438V1.754h-.438z" fill="#847d8b"/>
	<path d="M1.75 0v.438h3.5V0z" fill="#000"/>
	<path d="M1.75.875h-.437v.438h.438zm-.437.438H.875v.438h.438zm.438.438h-.438v.438h.438zm3.5-.433h.438V.88h-.438zm.438.438h.438v-.438h-.438zM1.75.438v.438h3.5V.438z" fill="#fff"/>
	<path d="M2.188 6.563v.438h2.625v-.438z" fill="#000"/>
	<path d="M2.188 6.125v.438h2.625v-.438z" fill="#847d8b"/>
	<path d="M3.063 5.688h-.438v.875h.438zm1.313 0h-.438v.875h.438z" fill="#57595f"/>
`;function $s(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${uh}
	</svg>`}var mh=S`
	<path d="M3.063 0H1.75v.438h1.313zm1.75.438h-1.75v.438h1.75zm-.875 2.187H3.5v1.75h.438zm-3.5-.437H0v2.625h.438zM6.563.875h-1.75v.438h1.75z" fill="#000"/>
	<path d="M3.063.438H1.75v.438h1.313zm1.75.438h-1.75v.438h1.75zm1.75.438h-1.75v.438h1.75z" fill="#f0f0f0"/>
	<path d="M3.063 6.563H1.75v.438h1.313z" fill="#000"/>
	<path d="M2.625 6.125v-.438h-.437v-.875H1.75V2.188h.438v-.875h.438V.875H1.75v.438H.875v1.75H.438v1.75h.438v.875h.438v.438h.438v.438h1.313v-.438z" fill="#ffe361"/>
	<path d="M3.063 6.125H1.75v.438h1.313z" fill="#ffb84b"/>
	<path d="M4.813 6.125h-1.75v.438h1.75z" fill="#000"/>
	<path d="M4.375 5.688V5.25h-.437v-.875H3.5v-1.75h.438V1.75h.438v-.437H3.063v.438h-.438v1.313h-.437v1.75h.438v.875h.438v.438h1.75v-.438z" fill="#ffe361"/>
	<path d="M6.563 5.688h-1.75v.438h1.75zM1.75.438h-.437v.438h.438zm-.437.437H.875v.438h.438zm-.438.438H.438v.875h.438zm6.125 0h-.438v.438H7zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.875h.438zm.875 3.063h-.438v.438h.438zm-.438-.438h-.438v.438h.438zm-.438-.875h-.438v.875h.438zm-.438-.875h-.438v.875h.438zM1.747 6.127h-.434v.438h.438zm-.438-.438H.875v.438h.438zm-.438-.875H.438v.875h.438zm1.313-2.625H1.75v2.625h.438zM3.059.876h-.434v.438h.438zm-.434.437h-.437v.875h.438z" fill="#000"/>
	<path d="M.875 2.188H.438v.875h.438zm1.75 0h-.437v.875h.438z" fill="#f0f0f0"/>
	<path d="M2.188 1.313H1.75v.875h.438z" fill="#ffb84b"/>
	<path d="M4.813 1.313h-.438v.438h.438z" fill="#000"/>
	<path d="M1.75.875h-.437v.438h.438z" fill="#f0f0f0"/>
	<path d="M2.625.875h-.437v.438h.438zm1.313.875H3.5v.875h.438zm.438-.438h-.438v.438h.438zm-2.188 3.5H1.75v.438h.438zm-.438.875h-.437v.438h.438zm-.438-.875H.875v.875h.438zm2.188.875v-.438h-.437v-.438h-.438v.875h.438v.438h1.75v-.438zm.438-1.313H3.5v.438h.438z" fill="#ffb84b"/>
	<path d="M4.375 5.688V5.25h-.437v-.875H3.5v-1.75h.438V1.75h.438v-.437H3.063v.438h-.438v1.313h-.437v1.75h.438v.875h.438v.438h1.75v-.438z" fill="url(#a)"/>
	<path d="M6.125 5.25v-.438h-.438v-.874h-.438v-.875h.438v-.875h.438V1.75H4.812v.438h-.438v.438h-.436v1.75h.438v.875h.438v.438h1.75v-.438z" fill="#ff2c52"/>
	<path d="M5.688 2.188H5.25v.875h.438zm.438-.438h-.438v.438h.438zm-.438 2.188H5.25v.438h.438zM5.25 5.251v-.438h-.875v.438h.438v.438h1.75v-.438z" fill="#be0351"/>
	<path d="M1.313 1.313H.875v.438h.438zm0 1.75H.875v.438h.438zm1.75-1.75h-.438v.438h.438zm1.75.438h-.438v.438h.438zm-.438.875h-.437v.438h.438z" fill="#f0f0f0"/>
	<path d="M4.375 1.75h-.437v.875h.438zM3.062 5.688h-.437v.438h.438zm-.438-.875h-.436v.875h.438zm2.188.438h-.438v.438h.438zm-.438-.875h-.436v.875h.438z" fill="#000"/>
	<defs>
		<radialGradient id="a" cx=".75" cy=".5" r="1" fx=".75" fy=".5">
		<stop stop-color="#ff2c52" offset="30%"/>
		<stop stop-color="#ffe361" offset="70%"/>
		</radialGradient>
	</defs>
`;function Cs(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${mh}
	</svg>`}var fh=S`
	<path d="M4.813.438v.438h-.438v.438h-.437v.438H3.5v.438h-.437v.875h-.438v.438H3.5v.875h.438v-.44h.875V3.5h.438v-.437h.438v-.438h.438v-.437h.438V.438z" fill="#d1cdd5"/>
	<path d="M1.313 3.938h.438v.438h.875v.875h.438v.438h.875v.438h.875v-.875h-.876v-.438H3.5v-.438h-.437v-.438h-.438V3.5h-.437v-.437H1.75v-.875H.875v.875h.438z" fill="#ffe361"/>
	<path d="M2.188 4.813h-.875v.875h.875zm-.875.875H.438v.875h.875z" fill="#ffe361"/>
	<path d="M4.813.438h-.438v.438h.438zm-.438.438h-.437v.438h.438zm-.437.437H3.5v.438h.438zM3.5 1.75h-.437v.438h.438zm-.437.438h-.438v.875h.438zm-.875 0H1.75v.875h.438zm-1.313 0H.438v.875h.438zm.438.875H.875v.875h.438zm3.5.875h-.875v.438h.875zm0 .875h-.875v.438h.875zm.438.438h-.438v.875h.438z" fill="#000"/>
	<path d="M6.563.438h-.438v1.75h.438z" fill="#847d8b"/>
	<path d="M.438 5.688H0v.875h.438zm4.375.438h-.875v.438h.875zm-.875-.438h-.875v.438h.875z" fill="#000"/>
	<path d="M2.188 5.25h-.875v.438h.875zm-.875.875H.438v.438h.875z" fill="#ffb84b"/>
	<path d="M1.313 6.125v.438h.438v-.438h.438v-.438h-.876zm1.313-.875v-.875H1.75v-.437h-.437v.875h.875v.875h.875V5.25zm-1.313 0v-.438H.875v.438H.438v.438h.875zm0 1.313H.438v.438h.875zM1.75 1.75H.875v.438h.875zm1.313 2.188v.438h.438V3.5h-.876v.438z" fill="#000"/>
	<path d="M5.688 1.313H5.25v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.436v.438h.438zm-.436.436H3.5v.438h.438z" fill="#847d8b"/>
	<path d="M3.063 3.063h-.438v.438h.438z" fill="#f0f0f0"/>
	<path d="M1.75 3.5h-.437v.438h.438zm-.437-.875H.875v.438h.438zm.875 1.313H1.75v.438h.438zm.875.875h-.438v.438h.438zm.438.438h-.438v.438h.438zm.875.438h-.438v.438h.438z" fill="#ffb84b"/>
	<path d="M3.938 4.375H3.5v.438h.438zM2.625 3.063h-.437v.438h.438zm3.938-.875h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438-3.5V.44h1.75v1.75h.438V0z" fill="#000"/>
	<path d="M4.813 5.25h-.438v.438h.438zm-.875-.438H3.5v.438h.438zM3.5 4.374h-.437v.438h.438zm-.437-.436h-.438v.438h.438zM2.625 3.5h-.437v.438h.438zm-.437-.437H1.75v.438h.438zM3.5 2.188h-.437v.438h1.313v-.438h-.438V1.75H3.5zM4.375.875v.438h-.437v.438h1.313v-.438h-.438V.875zm1.75-.438H4.812v.438h1.313z" fill="#f0f0f0"/>
	<path d="M6.125 2.188h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.438.438h-.438v.438h.438zm-.873.436H3.5v.438h.438z" fill="#847d8b"/>
	<path d="M1.75 2.188h-.437v.438h.438zm0 2.625h-.437v.438h.438zm-.875.875H.438v.438h.438z" fill="#f0f0f0"/>
`;function Es(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${fh}
	</svg>`}var ph=S`
	<path d="M5.688 2.625v-.437H5.25V1.75h-.438v-.437h-.438V.875h-.436V.438h-.875v.438h-.438v.438h-.437v.438H1.75v.438h-.437v.438H.875v.875H.438v2.188h.438v.438h.875v.438h3.5v-.438h.875v-.438h.438V3.5h-.438v-.875z" fill="#0abbff"/>
	<path d="M3.063 0v.438h.875V0zm-.438.438v.438h.438V.438zm1.313 0v.438h.438V.438zm.438.438v.438h.438V.875zm.438.438v.438h.438v-.439zm.438.438v.438h.438v-.44zm.438.438v.438h.438v-.44zm.438.438v.875h.438v-.878zm-5.69-.003V3.5h.438v-.875zM0 3.5v2.188h.438V3.5zm6.563 0v2.188h.438V3.5zM2.188.875v.438h.438V.875zm-.438.438v.438h.438v-.438zm-.437.437v.438h.438V1.75zm-.438.438v.438h.438v-.438zm-.438 3.5v.438h.438v-.438zm5.688 0v.438h.438v-.438zm-4.375.875v.438h3.5v-.438z" fill="#000"/>
	<path d="M1.75 6.125v.438h3.5v-.438z" fill="#4282d8"/>
	<path d="M.875 6.125v.438h.875v-.438zm5.25.438v-.438H5.25v.438z" fill="#000"/>
	<path d="M3.063.438v.438h.875V.438z" fill="#fff"/>
	<path opacity=".5" d="M4.813 3.5v-.437h-.438v-.438h-.437v-.437h-.875v.438h-.438v.438h-.437v.438H1.75v1.313h.438v.438h2.625v-.438h.438V3.5z" fill="#fff"/>
	<path d="M2.625.875v.438h.438V.875zm-.437.438v.438h.438v-.438zm.438.438v.438h.438V1.75zM1.75 1.75v.438h.438V1.75zm-.437.438v.438h.438v-.438zm-.438.437V3.5h.438v-.875zM.438 3.5v.875h.438V3.5z" fill="#fff"/>
	<path d="M5.25 2.188v.438h.438v-.438zm.438.438v.875h.438v-.876zm.438.875v1.75h-.438v.438H5.25v.438h.875v-.438h.438V3.5zM.875 6.125h.875v-.438H.875z" fill="#4282d8"/>
`;function js(e={}){return f`<svg
		${D(e)}
		aria-hidden="true"
		role="img"
		width="14"
		height="14"
		viewBox="0 0 7 7"
		fill="none"
		xmlns="http://www.w3.org/2000/svg"
	>
		${ph}
	</svg>`}var vh=globalThis.$discordMessage??{};function ti(){return vh}var na={blue:"https://cdn.discordapp.com/embed/avatars/0.png",gray:"https://cdn.discordapp.com/embed/avatars/1.png",green:"https://cdn.discordapp.com/embed/avatars/2.png",orange:"https://cdn.discordapp.com/embed/avatars/3.png",red:"https://cdn.discordapp.com/embed/avatars/4.png",pink:"https://cdn.discordapp.com/embed/avatars/5.png"},nr=ti().avatars??{},Ve=Object.assign(na,nr,{default:na[nr.default]??nr.default??na.blue}),ot=ti().profiles??{},Al=ti().defaultTheme==="light"?"light":"dark",Ll=ti().defaultMode==="compact"?"compact":"cozy",Ol=ti().defaultBackground==="none"?"none":"discord",Il=new Map([["heart",ps()],["crystal",cs()],["diamond",hs()],["explosion",us()],["flame",ms()],["flower",fs()],["key",vs()],["leaf",gs()],["lightning",bs()],["magic",_s()],["moon",ys()],["mushroom",xs()],["mythical",zs()],["ornament",ws()],["plasma",ks()],["rock",Ms()],["shell",Ts()],["skull",$s()],["sun",Cs()],["sword",Es()],["water",js()]]);var gh=S`
	<path
		fill="currentColor"
		d="M18.91 12.98a5.45 5.45 0 0 1 2.18 6.2c-.1.33-.09.68.1.96l.83 1.32a1 1 0 0 1-.84 1.54h-5.5A5.6 5.6 0 0 1 10 17.5a5.6 5.6 0 0 1 5.68-5.5c1.2 0 2.32.36 3.23.98Z"
	/>
	<path
		fill="currentColor"
		d="M19.24 10.86c.32.16.72-.02.74-.38L20 10c0-4.42-4.03-8-9-8s-9 3.58-9 8c0 1.5.47 2.91 1.28 4.11.14.21.12.49-.06.67l-1.51 1.51A1 1 0 0 0 2.4 18h5.1a.5.5 0 0 0 .49-.5c0-4.2 3.5-7.5 7.68-7.5 1.28 0 2.5.3 3.56.86Z"
	/>
`;function da(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-hidden="false"
		width="24"
		height="24"
		viewBox="0 0 20 20"
		xmlns="http://www.w3.org/2000/svg"
	>
		${gh}
	</svg>`}var bh=S`
	<path
		fill="currentColor"
		fill-rule="evenodd"
		clip-rule="evenodd"
		d="M10.99 3.16A1 1 0 1 0 9 2.84L8.15 8H4a1 1 0 0 0 0 2h3.82l-.67 4H3a1 1 0 1 0 0 2h3.82l-.8 4.84a1 1 0 0 0 1.97.32L8.85 16h4.97l-.8 4.84a1 1 0 0 0 1.97.32l.86-5.16H20a1 1 0 1 0 0-2h-3.82l.67-4H21a1 1 0 1 0 0-2h-3.82l.8-4.84a1 1 0 1 0-1.97-.32L15.15 8h-4.97l.8-4.84ZM14.15 14l.67-4H9.85l-.67 4h4.97Z"
	/>
`;function ca(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-hidden="false"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${bh}
	</svg>`}var _h=S`
	<path
		fill="currentColor"
		d="M12 2.81a1 1 0 0 1 0-1.41l.36-.36a1 1 0 0 1 1.41 0l9.2 9.2a1 1 0 0 1 0 1.4l-.7.7a1 1 0 0 1-1.3.13l-9.54-6.72a1 1 0 0 1-.08-1.58l1-1L12 2.8ZM12 21.2a1 1 0 0 1 0 1.41l-.35.35a1 1 0 0 1-1.41 0l-9.2-9.19a1 1 0 0 1 0-1.41l.7-.7a1 1 0 0 1 1.3-.12l9.54 6.72a1 1 0 0 1 .07 1.58l-1 1 .35.36ZM15.66 16.8a1 1 0 0 1-1.38.28l-8.49-5.66A1 1 0 1 1 6.9 9.76l8.49 5.65a1 1 0 0 1 .27 1.39ZM17.1 14.25a1 1 0 1 0 1.11-1.66L9.73 6.93a1 1 0 0 0-1.11 1.66l8.49 5.66Z"
	/>
`;function ha(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-hidden="false"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${_h}
	</svg>`}var yh=S`
	<path
		fill="currentColor"
		fill-rule="evenodd"
		clip-rule="evenodd"
		d="M6 9h1V6a5 5 0 0 1 10 0v3h1a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3v-8a3 3 0 0 1 3-3Zm9-3v3H9V6a3 3 0 1 1 6 0Zm-1 8a2 2 0 0 1-1 1.73V18a1 1 0 1 1-2 0v-2.27A2 2 0 1 1 14 14Z"
	/>
`;function ua(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-hidden="false"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${yh}
	</svg>`}var xh=S`
	<path
		fill="currentColor"
		d="M12 3a1 1 0 0 0-1-1h-.06a1 1 0 0 0-.74.32L5.92 7H3a1 1 0 0 0-1 1v8a1 1 0 0 0 1 1h2.92l4.28 4.68a1 1 0 0 0 .74.32H11a1 1 0 0 0 1-1V3ZM15.1 20.75c-.58.14-1.1-.33-1.1-.92v-.03c0-.5.37-.92.85-1.05a7 7 0 0 0 0-13.5A1.11 1.11 0 0 1 14 4.2v-.03c0-.6.52-1.06 1.1-.92a9 9 0 0 1 0 17.5Z"
	/>
	<path
		fill="currentColor"
		d="M15.16 16.51c-.57.28-1.16-.2-1.16-.83v-.14c0-.43.28-.8.63-1.02a3 3 0 0 0 0-5.04c-.35-.23-.63-.6-.63-1.02v-.14c0-.63.59-1.1 1.16-.83a5 5 0 0 1 0 9.02Z"
	/>
`;function ma(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-hidden="false"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${xh}
	</svg>`}var Ni=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},lt=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},de="light-theme",Qe="compact-mode",dr="no-background",zh=(()=>{let e=[W("discord-messages")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_t({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],g=[_t({context:dr}),_({type:Boolean,reflect:!0,attribute:"no-background"})],r=[_t({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],p=[_({reflect:!0,attribute:"channel-type"})],m=[_({reflect:!0,attribute:"channel-name"})],Ni(this,null,h,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:y=>"lightTheme"in y,get:y=>y.lightTheme,set:(y,A)=>{y.lightTheme=A}},metadata:x},o,d),Ni(this,null,g,{kind:"accessor",name:"noBackground",static:!1,private:!1,access:{has:y=>"noBackground"in y,get:y=>y.noBackground,set:(y,A)=>{y.noBackground=A}},metadata:x},u,l),Ni(this,null,r,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:y=>"compactMode"in y,get:y=>y.compactMode,set:(y,A)=>{y.compactMode=A}},metadata:x},b,v),Ni(this,null,p,{kind:"accessor",name:"channelType",static:!1,private:!1,access:{has:y=>"channelType"in y,get:y=>y.channelType,set:(y,A)=>{y.channelType=A}},metadata:x},c,n),Ni(this,null,m,{kind:"accessor",name:"channelName",static:!1,private:!1,access:{has:y=>"channelName"in y,get:y=>y.channelName,set:(y,A)=>{y.channelName=A}},metadata:x},T,j),Ni(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		:host {
			color: #fff;
			background-color: #36393e;
			display: block;
			font-size: 16px;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
			line-height: 170%;
			border: 1px solid rgba(255, 255, 255, 0.05);
		}

		:host([light-theme]) {
			color: #747f8d;
			background-color: #fff;
			border-color: #dedede;
		}

		:host([no-background]) {
			background-color: unset;
		}

		::slotted(*) {
			padding-top: 0.125rem;
			padding-bottom: 0.125rem;
		}

		::slotted(*:first-child) {
			margin-top: 0.5rem;
		}

		::slotted(*:not(:first-child)) {
			margin-top: 1.0625rem;
		}

		:host([compact-mode]) ::slotted(*:not(:first-child)) {
			margin-top: unset;
		}

		::slotted(*:last-child) {
			margin-bottom: 0.5rem;
			border-bottom-width: 0;
		}

		:host .discord-channel-header {
			display: flex;
			align-items: center;
			padding: 0.5rem 1rem;
			box-shadow:
				0 2px 0 0 rgba(0, 0, 0, 0.05),
				0 1.5px 0 0 rgba(0, 0, 0, 0.05),
				0 1px 0 0 rgba(0, 0, 0, 0.16);
		}

		:host .discord-channel-icon {
			height: 24px;
			width: auto;
			margin: 0 8px;
			position: relative;
			flex: 0 0 auto;
			color: #80848e;
		}

		:host([light-theme]) .discord-channel-icon {
			color: #6d6f78;
		}

		:host .discord-channel-name {
			margin: 0 8px 0 0;
			flex: 0 0 auto;
			min-width: auto;
		}
	`;#e=lt(this,o,!1);get lightTheme(){return this.#e}set lightTheme(x){this.#e=x}#t=(lt(this,d),lt(this,u,!1));get noBackground(){return this.#t}set noBackground(x){this.#t=x}#i=(lt(this,l),lt(this,b,!1));get compactMode(){return this.#i}set compactMode(x){this.#i=x}#a=(lt(this,v),lt(this,c,void 0));get channelType(){return this.#a}set channelType(x){this.#a=x}#s=(lt(this,n),lt(this,T,void 0));get channelName(){return this.#s}set channelName(x){this.#s=x}connectedCallback(){super.connectedCallback(),(this.lightTheme||Al==="light"&&this.lightTheme)&&(this.lightTheme=!0),(this.compactMode||Ll==="compact"&&this.compactMode)&&(this.compactMode=!0),(this.noBackground||Ol==="none"&&this.noBackground)&&(this.noBackground=!0)}render(){let x;switch(this.channelType){case"text":x=f`${ca()}`;break;case"voice":x=f`${ma()}`;break;case"locked":x=f`${ua()}`;break;case"thread":x=f`${ha()}`;break;case"forum":x=f`${da()}`;break}return f`
			${I(this.channelType&&this.channelName,()=>f`<div class="discord-channel-header">
						<div class="discord-channel-icon">${x}</div>
						<div class="discord-channel-name">${this.channelName}</div>
					</div>`)}
			<slot></slot>
		`}constructor(){super(...arguments),lt(this,j)}static{lt(t,a)}};return F=t})();var Bi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},nt=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},wh=(()=>{let e=[W("discord-link")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],g=[_()],r=[_()],p=[_()],m=[_()],Bi(this,null,h,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:y=>"lightTheme"in y,get:y=>y.lightTheme,set:(y,A)=>{y.lightTheme=A}},metadata:x},o,d),Bi(this,null,g,{kind:"accessor",name:"href",static:!1,private:!1,access:{has:y=>"href"in y,get:y=>y.href,set:(y,A)=>{y.href=A}},metadata:x},u,l),Bi(this,null,r,{kind:"accessor",name:"rel",static:!1,private:!1,access:{has:y=>"rel"in y,get:y=>y.rel,set:(y,A)=>{y.rel=A}},metadata:x},b,v),Bi(this,null,p,{kind:"accessor",name:"target",static:!1,private:!1,access:{has:y=>"target"in y,get:y=>y.target,set:(y,A)=>{y.target=A}},metadata:x},c,n),Bi(this,null,m,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:y=>"type"in y,get:y=>y.type,set:(y,A)=>{y.type=A}},metadata:x},T,j),Bi(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		a {
			color: #00aff4;
			text-decoration: none;
		}

		a:hover {
			text-decoration: underline;
		}

		.discord-link-light-theme a {
			color: #00b0f4;
		}
	`;#e=nt(this,o,!1);get lightTheme(){return this.#e}set lightTheme(x){this.#e=x}#t=(nt(this,d),nt(this,u,void 0));get href(){return this.#t}set href(x){this.#t=x}#i=(nt(this,l),nt(this,b,void 0));get rel(){return this.#i}set rel(x){this.#i=x}#a=(nt(this,v),nt(this,c,void 0));get target(){return this.#a}set target(x){this.#a=x}#s=(nt(this,n),nt(this,T,void 0));get type(){return this.#s}set type(x){this.#s=x}render(){return f`<a
			href=${Y(this.href)}
			rel=${Y(this.rel)}
			target=${Y(this.target)}
			type=${Y(this.type)}
			class=${me({"discord-link-light-theme":this.lightTheme})}
			><slot></slot
		></a>`}constructor(){super(...arguments),nt(this,j)}static{nt(t,a)}};return F=t})();var kh=S`
	<path
		fill="currentColor"
		d="M12 2a1 1 0 0 1 1 1v10.59l3.3-3.3a1 1 0 1 1 1.4 1.42l-5 5a1 1 0 0 1-1.4 0l-5-5a1 1 0 1 1 1.4-1.42l3.3 3.3V3a1 1 0 0 1 1-1ZM3 20a1 1 0 1 0 0 2h18a1 1 0 1 0 0-2H3Z"
	/>
`;function ii(e={}){return f`<svg
		${D(e)}
		class="discord-icon-download"
		aria-hidden="true"
		role="img"
		xmlns="http://www.w3.org/2000/svg"
		width="20"
		height="20"
		fill="none"
		viewBox="0 0 24 24"
	>
		${kh}
	</svg>`}var Mh=S`
	<path fill="currentColor" d="M6 4a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h3a1 1 0 0 0 1-1V5a1 1 0 0 0-1-1H6ZM15 4a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h3a1 1 0 0 0 1-1V5a1 1 0 0 0-1-1h-3Z"></path>
`;function fa(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="16" height="16" fill="none" viewBox="0 0 24 24">${Mh}</svg>`}var Th=S`
	<path fill="currentColor" d="M9.25 3.35C7.87 2.45 6 3.38 6 4.96v14.08c0 1.58 1.87 2.5 3.25 1.61l10.85-7.04a1.9 1.9 0 0 0 0-3.22L9.25 3.35Z"></path>
`;function pa(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="16" height="16" fill="none" viewBox="0 0 24 24">${Th}</svg>`}var $h=S`
	<path fill="currentColor" d="M12,5 L12,1 L7,6 L12,11 L12,7 C15.31,7 18,9.69 18,13 C18,16.31 15.31,19 12,19 C8.69,19 6,16.31 6,13 L4,13 C4,17.42 7.58,21 12,21 C16.42,21 20,17.42 20,13 C20,8.58 16.42,5 12,5 L12,5 Z"></path>
`;function va(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="16" height="16" fill="none" viewBox="0 0 24 24">${$h}</svg>`}var Ch=S`
	<path fill="currentColor" d="M12 3a1 1 0 0 0-1-1h-.06a1 1 0 0 0-.74.32L5.92 7H3a1 1 0 0 0-1 1v8a1 1 0 0 0 1 1h2.92l4.28 4.68a1 1 0 0 0 .74.32H11a1 1 0 0 0 1-1V3ZM15.1 20.75c-.58.14-1.1-.33-1.1-.92v-.03c0-.5.37-.92.85-1.05a7 7 0 0 0 0-13.5A1.11 1.11 0 0 1 14 4.2v-.03c0-.6.52-1.06 1.1-.92a9 9 0 0 1 0 17.5Z"></path>
	<path fill="currentColor" d="M15.16 16.51c-.57.28-1.16-.2-1.16-.83v-.14c0-.43.28-.8.63-1.02a3 3 0 0 0 0-5.04c-.35-.23-.63-.6-.63-1.02v-.14c0-.63.59-1.1 1.16-.83a5 5 0 0 1 0 9.02Z"></path>
`;function ga(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">${Ch}</svg>`}var Eh=S`
	<path fill="currentColor" d="M12 3a1 1 0 0 0-1-1h-.06a1 1 0 0 0-.74.32L5.92 7H3a1 1 0 0 0-1 1v8a1 1 0 0 0 1 1h2.92l4.28 4.68a1 1 0 0 0 .74.32H11a1 1 0 0 0 1-1V3ZM15.18 15.36c-.55.35-1.18-.12-1.18-.78v-.27c0-.36.2-.67.45-.93a2 2 0 0 0 0-2.76c-.24-.26-.45-.57-.45-.93v-.27c0-.66.63-1.13 1.18-.78a4 4 0 0 1 0 6.72Z"></path>
`;function ba(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">${Eh}</svg>`}var jh=S`
	<path fill="currentColor" d="M12 3a1 1 0 0 0-1-1h-.06a1 1 0 0 0-.74.32L5.92 7H3a1 1 0 0 0-1 1v8a1 1 0 0 0 1 1h2.92l4.28 4.68a1 1 0 0 0 .74.32H11a1 1 0 0 0 1-1V3ZM22.7 8.3a1 1 0 0 0-1.4 0L19 10.58l-2.3-2.3a1 1 0 1 0-1.4 1.42L17.58 12l-2.3 2.3a1 1 0 0 0 1.42 1.4L19 13.42l2.3 2.3a1 1 0 0 0 1.4-1.42L20.42 12l2.3-2.3a1 1 0 0 0 0-1.4Z"></path>
`;function _a(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">${jh}</svg>`}var Ui=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},dt=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Sh=(()=>{let e=[W("discord-audio-attachment")],i,a=[],t,s=ls,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_({type:Number})],p=[_({attribute:"bytes-unit"})],m=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Ui(this,null,h,{kind:"accessor",name:"href",static:!1,private:!1,access:{has:y=>"href"in y,get:y=>y.href,set:(y,A)=>{y.href=A}},metadata:x},o,d),Ui(this,null,g,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:y=>"name"in y,get:y=>y.name,set:(y,A)=>{y.name=A}},metadata:x},u,l),Ui(this,null,r,{kind:"accessor",name:"bytes",static:!1,private:!1,access:{has:y=>"bytes"in y,get:y=>y.bytes,set:(y,A)=>{y.bytes=A}},metadata:x},b,v),Ui(this,null,p,{kind:"accessor",name:"bytesUnit",static:!1,private:!1,access:{has:y=>"bytesUnit"in y,get:y=>y.bytesUnit,set:(y,A)=>{y.bytesUnit=A}},metadata:x},c,n),Ui(this,null,m,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:y=>"lightTheme"in y,get:y=>y.lightTheme,set:(y,A)=>{y.lightTheme=A}},metadata:x},T,j),Ui(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=[ds,ns,os,U`
			:host {
				display: grid;
				height: -moz-fit-content;
				height: fit-content;
				grid-auto-flow: row;
				grid-row-gap: 0.25rem;
				grid-template-columns: repeat(auto-fill, minmax(100%, 1fr));
				text-indent: 0;
				min-height: 0;
				min-width: 0;
				padding-top: 0.125rem;
				padding-bottom: 0.125rem;
				position: relative;

				--seek-before-width: 0%;
				--buffered-width: 0%;
				--volume-slider-opacity: 0;
			}

			.discord-audio-attachment-non-visual-media-item {
				width: -moz-fit-content;
				width: fit-content;
				max-width: 100%;
			}

			.discord-media-attachment-mosaic-item-media {
				width: 100%;
			}

			.discord-audio-attachment-wrapper-audio {
				background-color: #282828;
				border-color: #202020;
				border-radius: 8px;
				border-style: solid;
				border-width: 1px;
				box-sizing: border-box;
				color: hsl(0 calc(1 * 0%) 100% / 1);
				display: flex;
				flex-direction: column;
				flex: auto;
				height: auto;
				justify-content: space-between;
				max-width: 100%;
				overflow: visible;
				padding: 16px;
				position: relative;
				user-select: none;
				width: 432px;
			}

			.discord-audio-attachment-light-theme.discord-audio-attachment-wrapper-audio {
				border-color: #f3f3f3;
				background-color: #f9f9f9;
			}

			.discord-audio-attachment-audio-metadata {
				display: flex;
			}

			.discord-audio-attachment-audio-metadata::before {
				width: 24px;
				height: 40px;
				content: '';
				background-image: url('data:image/svg+xml;base64,PHN2ZyBmaWxsPSJub25lIiBoZWlnaHQ9Ijk2IiB2aWV3Qm94PSIwIDAgNzIgOTYiIHdpZHRoPSI3MiIgeG1sbnM9Imh0dHA6Ly93d3cudzMub3JnLzIwMDAvc3ZnIj48cGF0aCBkPSJtNzIgMjkuM3Y2MC4zYzAgMi4yNCAwIDMuMzYtLjQ0IDQuMjItLjM4Ljc0LTEgMS4zNi0xLjc0IDEuNzQtLjg2LjQ0LTEuOTguNDQtNC4yMi40NGgtNTkuMmMtMi4yNCAwLTMuMzYgMC00LjIyLS40NC0uNzQtLjM4LTEuMzYtMS0xLjc0LTEuNzQtLjQ0LS44Ni0uNDQtMS45OC0uNDQtNC4yMnYtODMuMmMwLTIuMjQgMC0zLjM2LjQ0LTQuMjIuMzgtLjc0IDEtMS4zNiAxLjc0LTEuNzQuODYtLjQ0IDEuOTgtLjQ0IDQuMjItLjQ0aDM2LjNjMS45NiAwIDIuOTQgMCAzLjg2LjIyLjUuMTIuOTguMjggMS40NC41djE2Ljg4YzAgMi4yNCAwIDMuMzYuNDQgNC4yMi4zOC43NCAxIDEuMzYgMS43NCAxLjc0Ljg2LjQ0IDEuOTguNDQgNC4yMi40NGgxNi44OGMuMjIuNDYuMzguOTQuNSAxLjQ0LjIyLjkyLjIyIDEuOS4yMiAzLjg2eiIgZmlsbD0iI2QzZDZmZCIvPjxwYXRoIGQ9Im02OC4yNiAyMC4yNmMxLjM4IDEuMzggMi4wNiAyLjA2IDIuNTYgMi44OC4xOC4yOC4zMi41Ni40Ni44NmgtMTYuODhjLTIuMjQgMC0zLjM2IDAtNC4yMi0uNDQtLjc0LS4zOC0xLjM2LTEtMS43NC0xLjc0LS40NC0uODYtLjQ0LTEuOTgtLjQ0LTQuMjJ2LTE2Ljg4MDAyOWMuMy4xNC41OC4yOC44Ni40NTk5OTkuODIuNSAxLjUgMS4xOCAyLjg4IDIuNTZ6IiBmaWxsPSIjOTM5YmY5Ii8+PHBhdGggY2xpcC1ydWxlPSJldmVub2RkIiBkPSJtMzQuNzYgNDIuMTZjLS43NC0uMy0xLjYtLjE0LTIuMTguNDRsLTguNTggOS40aC02Yy0xLjEgMC0yIC45LTIgMnYxMmMwIDEuMS45IDIgMiAyaDZsOC41OCA5LjQyYy41OC41OCAxLjQ0Ljc0IDIuMTguNDQuNzYtLjMyIDEuMjQtMS4wNiAxLjI0LTEuODZ2LTMyYzAtLjgtLjQ4LTEuNTQtMS4yNC0xLjg0em01LjI0IDMuODR2NGM1LjUyIDAgMTAgNC40OCAxMCAxMHMtNC40OCAxMC0xMCAxMHY0YzcuNzIgMCAxNC02LjI4IDE0LTE0cy02LjI4LTE0LTE0LTE0em0wIDhjMy4zIDAgNiAyLjcgNiA2cy0yLjcgNi02IDZ2LTRjMS4xIDAgMi0uOSAyLTJzLS45LTItMi0yeiIgZmlsbD0iIzU4NjVmMiIgZmlsbC1ydWxlPSJldmVub2RkIi8+PC9zdmc+');
				background-size: 100%auto;
				background-repeat: no-repeat;
			}

			.discord-audio-attachment-audio-metadata-content {
				padding: 0 8px;
				flex: 1 1 auto;
				white-space: nowrap;
				overflow: hidden;
			}

			.discord-audio-attachment-audio-metadata-size {
				color: color-mix(in oklab, hsl(214 calc(1 * 8.1%) 61.2% / 1) 100%, black 0%);
				font-size: 12px;
				line-height: 16px;
				font-weight: 500;
				opacity: 0.7;
				white-space: nowrap;
				text-overflow: ellipsis;
				overflow: hidden;
			}

			.discord-audio-attachment-audio-element {
				display: none !important;
				position: absolute;
				width: 0;
				height: 0;
			}
		`];#e=dt(this,o,void 0);get href(){return this.#e}set href(x){this.#e=x}#t=(dt(this,d),dt(this,u,void 0));get name(){return this.#t}set name(x){this.#t=x}#i=(dt(this,l),dt(this,b,void 0));get bytes(){return this.#i}set bytes(x){this.#i=x}#a=(dt(this,v),dt(this,c,void 0));get bytesUnit(){return this.#a}set bytesUnit(x){this.#a=x}#s=(dt(this,n),dt(this,T,!1));get lightTheme(){return this.#s}set lightTheme(x){this.#s=x}render(){let x=this.name?.replaceAll(/\s/g,"_")?.replaceAll(/[^\w-]/g,"");return f`<div class="discord-media-attachment-non-visual-media-item-container">
			<div class="discord-audio-attachment-non-visual-media-item">
				<div class="discord-media-attachment-mosaic-item-media">
					<div
						class=${me({"discord-audio-attachment-wrapper-audio":!0,"discord-audio-attachment-light-theme":this.lightTheme})}
					>
						<div class="discord-audio-attachment-audio-metadata">
							<div class="discord-audio-attachment-audio-metadata-content">
								<discord-link
									href=${Y(this.href)}
									ref="noreferrer noopener"
									target="_blank"
									role="button"
									aria-label="Download"
								>
									${x}
								</discord-link>
								<div class="discord-audio-attachment-audio-metadata-size">
									${this.bytes}${I(this.bytesUnit,()=>f` ${this.bytesUnit}`,()=>null)}
								</div>
							</div>
						</div>
						<audio
							${Ze(this.mediaComponentRef)}
							class="discord-audio-attachment-audio-element"
							preload="metadata"
							@progress=${this.displayBufferedAmount}
							@ended=${this.handleEnded}
						>
							<source src=${Y(this.href)} />
						</audio>
						<div class="discord-media-attachment-controls" style="transform: translateY(0%)">
							<div
								class="discord-media-attachment-video-button"
								tabindex="0"
								aria-label="${this.isPlaying?"Pause":"Play"}"
								role="button"
								@click=${this.handleClickPlayPauseIcon}
								@keydown=${this.handleSpaceToPlayPause}
							>
								${I(this.hasEnded,()=>va({class:"discord-media-attachment-control-icon"}),()=>I(this.isPlaying,()=>fa({class:"discord-media-attachment-control-icon"}),()=>pa({class:"discord-media-attachment-control-icon"})))}
							</div>
							<div class="discord-media-attachment-duration-time-wrapper">
								<span role="status" class="discord-media-attachment-duration-time-display">${this.currentPlaybackPosition}</span>
								<span
									role="separator"
									class="discord-media-attachment-duration-time-display discord-media-attachment-duration-time-separator"
									>/</span
								>
								<span class="discord-media-attachment-duration-time-display">${this.totalMediaDuration}</span>
							</div>
							<div class="discord-media-attachment-horizontal">
								<div class="discord-media-attachment-media-bar-interaction">
									<input
										type="range"
										${Ze(this.seekSliderRef)}
										class="discord-media-attachment-playback-control"
										@input=${this.handleSeekSliderInput}
										@change=${this.handleSeekSliderChange}
										max="100"
										value="0"
									/>
								</div>
							</div>
							<div class="discord-media-attachment-flex">
								<div class="discord-media-attachment-flex-container">
									<div ${Ze(this.volumeControlRef)} class="discord-media-attachment-button-slider">
										<div
											class="discord-media-attachment-volume-vertical"
											@mouseenter=${this.handleVolumeVerticalEnter}
											@mouseleave=${this.handleVolumeVerticalLeave}
										>
											<input
												${Ze(this.volumeControlInputRef)}
												type="range"
												class="discord-media-attachment-volume-slider"
												@input=${this.handleVolumeSliderInput}
												max="100"
												value="100"
											/>
										</div>
									</div>
									<button
										aria-label="Control volume"
										type="button"
										class="discord-media-attachment-button"
										@focus=${this.handleVolumeVerticalFocus}
										@blur=${this.handleVolumeVerticalBlur}
										@mouseover=${this.handleVolumeVerticalEnter}
										@mouseout=${this.handleVolumeVerticalLeave}
										@click=${this.handleClickMuteIcon}
									>
										<div class="discord-media-attachment-button-content">
											${I(this.currentVolume===0||this.isMuted,()=>_a({class:"discord-media-attachment-button-control-icon"}),()=>I(this.currentVolume<=.5,()=>ba({class:"discord-media-attachment-button-control-icon"}),()=>ga({class:"discord-media-attachment-button-control-icon"})))}
										</div>
									</button>
								</div>
							</div>
						</div>
					</div>
				</div>
			</div>
			<div class="discord-button-download-attachment">
				<a
					class="discord-link-download-attachment"
					aria-label="Download"
					href="${Y(this.href)}"
					rel="noreferrer noopener"
					target="_blank"
					role="button"
					tabindex="0"
				>
					${ii()}
				</a>
			</div>
		</div>`}constructor(){super(...arguments),dt(this,j)}static{dt(t,a)}};return F=t})();var Dh=S`
	<path d="M7.4,11.17,4,8.62,5,7.26l2,1.53L10.64,4l1.36,1Z" fill="currentColor" />
`;function He(e={}){return f`<svg
		${D(e)}
		class="discord-application-tag-verified"
		aria-label="Verified App"
		aria-hidden="false"
		width="16"
		height="16"
		viewBox="0 0 16 15.2"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Dh}
	</svg>`}var cr=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ya=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Hh=(()=>{let e=[W("discord-verified-author-tag")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[];var r=class extends s{static{t=this}static{let b=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean})],g=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],cr(this,null,h,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:v=>"verified"in v,get:v=>v.verified,set:(v,p)=>{v.verified=p}},metadata:b},o,d),cr(this,null,g,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:v=>"compactMode"in v,get:v=>v.compactMode,set:(v,p)=>{v.compactMode=p}},metadata:b},u,l),cr(null,i={value:t},e,{kind:"class",name:t.name,metadata:b},null,a),r=t=i.value,b&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:b})}static styles=U`
		:host {
			background-color: #5865f2;
			color: #fff;
			font-size: 0.625em;
			margin-left: 4px;
			border-radius: 3px;
			line-height: 100%;
			text-transform: uppercase;
			display: inline-flex;
			align-items: center;
			height: 0.9375rem;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			border-radius: 0.1875rem;
		}

		:host .discord-application-tag-verified {
			display: inline-block;
			width: 0.9375rem;
			height: 0.9375rem;
			margin-left: -0.25rem;
		}

		:host([compact-mode]) {
			padding-left: 10px;
			padding-right: 4px;
			margin-right: 0.25rem;
			margin-left: 0px !important;
			margin-top: 0px !important;
		}

		:host([compact-mode]) .discord-application-tag-verified {
			margin-right: 0.7em;
			margin-left: -0.7em;
		}
	`;#e=ya(this,o,!1);get verified(){return this.#e}set verified(b){this.#e=b}#t=(ya(this,d),ya(this,u,!1));get compactMode(){return this.#t}set compactMode(b){this.#t=b}render(){return f`${I(this.verified,()=>He())}App`}constructor(){super(...arguments),ya(this,l)}static{ya(t,a)}};return r=t})();var Vl="important",Ah=" !"+Vl,Ye=Re(class extends Ue{constructor(e){if(super(e),e.type!==Fe.ATTRIBUTE||e.name!=="style"||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((i,a)=>{let t=e[a];return t==null?i:i+`${a=a.includes("-")?a:a.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${t};`},"")}update(e,[i]){let{style:a}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(i)),this.render(i);for(let t of this.ft)i[t]==null&&(this.ft.delete(t),t.includes("-")?a.removeProperty(t):a[t]=null);for(let t in i){let s=i[t];if(s!=null){this.ft.add(t);let h=typeof s=="string"&&s.endsWith(Ah);t.includes("-")||h?a.setProperty(t,h?s.slice(0,-11):s,h?Vl:""):a[t]=s}}return Ee}});var Pe=class extends Error{constructor(i){super(i),this.name="DiscordComponentsError"}},Lh=new Intl.DateTimeFormat("en-US",{day:"2-digit",month:"2-digit",year:"numeric"}),Oh=new Intl.DateTimeFormat("en-US",{hour12:!0,hour:"2-digit",minute:"2-digit"}),Ih=new Intl.DateTimeFormat("en-US",{hour12:!1,hour:"2-digit",minute:"2-digit"}),Vh=e=>e instanceof Date?Lh.format(e):e,Ph=(e,i=!1)=>e instanceof Date?i?Ih.format(e):Oh.format(e):e;function Zt(e,i=!1,a=!1){if(!(e instanceof Date)&&typeof e!="string")throw new TypeError("Timestamp prop must be a Date object or a string.");return i?Ph(e,a):Vh(e)}var Pl=/\.(?<ext>bmp|jpe?g|png|gif|webp|tiff)$/i;function Rl(e){if(!Pl.test(e))throw new Pe(`The url of an image for discord-image-attachment should match the regex ${Pl}`)}var Rh=/(?:<(?<animated>a)?:(?<name>\w{2,32}):)?(?<id>\d{17,21})>?/;function qi(e){let i=ti().emojis?.[e];if(i)return i;let a=Rh.exec(e);if(a?.groups){let{name:t,id:s,animated:h}=a.groups;return{name:t,url:`https://cdn.discordapp.com/emojis/${s}.${h?"gif":"png"}`}}}function Ss(e){if(e)return Il.get(e)??e}var Ke=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},xe=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Nh=(()=>{let e=[W("discord-author-info")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[],Me,V=[],z=[];var ee=class extends s{static{t=this}static{let se=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_({type:Boolean})],r=[_({type:Boolean})],p=[_({type:Boolean,attribute:"official-app"})],m=[_({type:Boolean})],F=[_({attribute:"role-color"})],A=[_({attribute:"role-icon"})],C=[_({attribute:"role-name"})],pe=[_({attribute:"clan-icon"})],re=[_({attribute:"clan-tag"})],ne=[_({type:Boolean})],$=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],Me=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Ke(this,null,h,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:q=>"author"in q,get:q=>q.author,set:(q,ve)=>{q.author=ve}},metadata:se},o,d),Ke(this,null,g,{kind:"accessor",name:"bot",static:!1,private:!1,access:{has:q=>"bot"in q,get:q=>q.bot,set:(q,ve)=>{q.bot=ve}},metadata:se},u,l),Ke(this,null,r,{kind:"accessor",name:"server",static:!1,private:!1,access:{has:q=>"server"in q,get:q=>q.server,set:(q,ve)=>{q.server=ve}},metadata:se},b,v),Ke(this,null,p,{kind:"accessor",name:"officialApp",static:!1,private:!1,access:{has:q=>"officialApp"in q,get:q=>q.officialApp,set:(q,ve)=>{q.officialApp=ve}},metadata:se},c,n),Ke(this,null,m,{kind:"accessor",name:"op",static:!1,private:!1,access:{has:q=>"op"in q,get:q=>q.op,set:(q,ve)=>{q.op=ve}},metadata:se},T,j),Ke(this,null,F,{kind:"accessor",name:"roleColor",static:!1,private:!1,access:{has:q=>"roleColor"in q,get:q=>q.roleColor,set:(q,ve)=>{q.roleColor=ve}},metadata:se},x,y),Ke(this,null,A,{kind:"accessor",name:"roleIcon",static:!1,private:!1,access:{has:q=>"roleIcon"in q,get:q=>q.roleIcon,set:(q,ve)=>{q.roleIcon=ve}},metadata:se},L,k),Ke(this,null,C,{kind:"accessor",name:"roleName",static:!1,private:!1,access:{has:q=>"roleName"in q,get:q=>q.roleName,set:(q,ve)=>{q.roleName=ve}},metadata:se},R,ae),Ke(this,null,pe,{kind:"accessor",name:"clanIcon",static:!1,private:!1,access:{has:q=>"clanIcon"in q,get:q=>q.clanIcon,set:(q,ve)=>{q.clanIcon=ve}},metadata:se},Z,E),Ke(this,null,re,{kind:"accessor",name:"clanTag",static:!1,private:!1,access:{has:q=>"clanTag"in q,get:q=>q.clanTag,set:(q,ve)=>{q.clanTag=ve}},metadata:se},X,G),Ke(this,null,ne,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:q=>"verified"in q,get:q=>q.verified,set:(q,ve)=>{q.verified=ve}},metadata:se},B,w),Ke(this,null,$,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:q=>"compactMode"in q,get:q=>q.compactMode,set:(q,ve)=>{q.compactMode=ve}},metadata:se},P,he),Ke(this,null,Me,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:q=>"lightTheme"in q,get:q=>q.lightTheme,set:(q,ve)=>{q.lightTheme=ve}},metadata:se},V,z),Ke(null,i={value:t},e,{kind:"class",name:t.name,metadata:se},null,a),ee=t=i.value,se&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:se})}static styles=U`
		:host {
			display: inline-flex;
			align-items: center;
			font-size: 16px;
			text-underline-offset: 1px;
			margin-right: 0.25rem;
		}

		:host .discord-author-username {
			color: #fff;
			font-size: 1em;
			font-weight: 500;
		}

		:host .discord-author-username:hover {
			text-decoration: underline;
			cursor: pointer;
		}

		:host([light-theme]) .discord-author-username {
			color: #23262a;
		}

		:host .discord-clan-tag {
			background-color: oklab(0.431937 0.00109309 -0.0132537 / 0.54);
			color: #fff;
			font-size: 12px;
			font-weight: 500;
			margin-left: 0.25rem;
			border-radius: 4px;
			line-height: 100%;
			text-transform: uppercase;
			display: inline-flex;
			width: max-content;
			gap: 0.25rem;
			justify-content: space-between;
			align-items: center;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			height: 1.2rem;
			min-width: 45px;
			line-height: 1rem !important;
			transition: background-color 100ms ease-in-out;
			cursor: pointer;
		}

		:host .discord-clan-tag:hover {
			background-color: oklab(0.431937 0.00109309 -0.0132537 / 0.34);
		}

		:host([light-theme]) .discord-clan-tag {
			background-color: hsl(0 calc(1 * 0%) 0.8%/0.09);
			color: #000;
		}

		:host([light-theme]) .discord-clan-tag:hover {
			background-color: hsl(0 calc(1 * 0%) 0.8%/0.03);
		}

		:host([compact-mode]) .discord-clan-tag {
			margin-left: 0rem;
		}

		:host .discord-clan-tag span,
		:host .discord-clan-tag svg,
		:host .discord-clan-tag img {
			user-select: none;
			-webkit-user-select: none;
		}

		:host .discord-application-tag {
			background-color: #5865f2;
			color: #fff;
			font-size: 0.625em;
			border-radius: 3px;
			line-height: 100%;
			text-transform: uppercase;

			/* Use flex layout to ensure both verified icon and "BOT" text are aligned to center */
			display: inline-flex;
			align-items: center;

			/* Styling taken through Inspect Element on Discord client for Windows */
			height: 0.9375rem;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			border-radius: 0.1875rem;
		}

		:host .discord-official-application {
			background-color: #5865f2;
			color: #fff;
			font-size: 0.625em;
			margin-left: 4px;
			border-radius: 3px;
			line-height: 100%;
			text-transform: uppercase;

			/* Use flex layout to ensure both verified icon and "BOT" text are aligned to center */
			display: flex;
			align-items: center;

			/* Styling taken through Inspect Element on Discord client for Windows */
			height: 0.9375rem;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			border-radius: 0.1875rem;
		}

		:host([compact-mode]) .discord-official-application {
			margin-right: 5px;
			margin-left: 0px !important;
		}

		:host .discord-application-tag.discord-application-tag-op {
			background-color: #c9cdfb;
			color: #4752c4;
			border-radius: 0.4rem;
		}

		:host .discord-author-role-icon {
			margin-left: 0.25rem;
			vertical-align: top;
			height: calc(1rem + 4px);
			width: calc(1rem + 4px);
		}

		:host([compact-mode]) .discord-author-username {
			margin-right: 0.25rem;
		}

		:host([compact-mode]) .discord-application-tag {
			padding-left: 10px;
			padding-right: 4px;
			margin-right: 0.25rem;
		}
	`;#e=xe(this,o,void 0);get author(){return this.#e}set author(se){this.#e=se}#t=(xe(this,d),xe(this,u,!1));get bot(){return this.#t}set bot(se){this.#t=se}#i=(xe(this,l),xe(this,b,!1));get server(){return this.#i}set server(se){this.#i=se}#a=(xe(this,v),xe(this,c,!1));get officialApp(){return this.#a}set officialApp(se){this.#a=se}#s=(xe(this,n),xe(this,T,!1));get op(){return this.#s}set op(se){this.#s=se}#r=(xe(this,j),xe(this,x,void 0));get roleColor(){return this.#r}set roleColor(se){this.#r=se}#o=(xe(this,y),xe(this,L,void 0));get roleIcon(){return this.#o}set roleIcon(se){this.#o=se}#l=(xe(this,k),xe(this,R,void 0));get roleName(){return this.#l}set roleName(se){this.#l=se}#n=(xe(this,ae),xe(this,Z,void 0));get clanIcon(){return this.#n}set clanIcon(se){this.#n=se}#d=(xe(this,E),xe(this,X,void 0));get clanTag(){return this.#d}set clanTag(se){this.#d=se}#c=(xe(this,G),xe(this,B,!1));get verified(){return this.#c}set verified(se){this.#c=se}#h=(xe(this,w),xe(this,P,!1));get compactMode(){return this.#h}set compactMode(se){this.#h=se}#u=(xe(this,he),xe(this,V,!1));get lightTheme(){return this.#u}set lightTheme(se){this.#u=se}render(){let se=Ss(this.clanIcon),q=this.clanTag?.slice(0,4);return f`${I(this.compactMode,()=>null,()=>f`<span class="discord-author-username" style="${Ye({color:this.roleColor??void 0})}">${this.author}</span>`)}
		${I(this.roleIcon&&!this.compactMode,()=>f`<img
					class="discord-author-role-icon"
					src=${Y(this.roleIcon)}
					height="20"
					width="20"
					alt=${Y(this.roleName)}
					draggable="false"
				/>`)}
		${I(this.bot&&!this.server&&!this.officialApp,()=>f`<discord-verified-author-tag .verified=${this.verified}></discord-verified-author-tag>`)}
		${I(this.server&&!this.bot&&!this.officialApp,()=>f`<span class="discord-application-tag">Server</span>`)}
		${I(this.officialApp&&!this.server&&!this.bot,()=>f`<span class="discord-official-application">${He()}OFFICIAL</span>`)}
		${I(this.op,()=>f`<span class="discord-application-tag discord-application-tag-op">OP</span>`)}
		${I(this.compactMode,()=>f`<span class="discord-author-username" style="${Ye({color:this.roleColor??void 0})}">${this.author}</span>`)}
		${I(this.clanIcon&&this.clanTag&&this.clanTag?.length>0,()=>f`
				<span class="discord-clan-tag">
					${se==="string"?f`<img srcset=${Y(se)} alt=${Y(q)} width="12" height="12" draggable="false" />`:se}
					<span>${q}</span>
				</span>
			`)} `}constructor(){super(...arguments),xe(this,z)}static{xe(t,a)}};return ee=t})();var Bh=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Uh=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},qh=(()=>{let e=[W("discord-bold")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;Bh(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host > strong {
			font-weight: 700;
		}
	`;render(){return f`
			<strong>
				<slot></slot>
			</strong>
		`}static{Uh(t,a)}};return h=t})();var Fh=S`
	<path
		fill="currentColor"
		d="M10 5V3H5.375C4.06519 3 3 4.06519 3 5.375V18.625C3 19.936 4.06519 21 5.375 21H18.625C19.936 21 21 19.936 21 18.625V14H19V19H5V5H10Z"
	/>
	<path fill="currentColor" d="M21 2.99902H14V4.99902H17.586L9.29297 13.292L10.707 14.706L19 6.41302V9.99902H21V2.99902Z"
	/>
`;function hr(e={}){return f`<svg ${D(e)} class="discord-button-launch" aria-hidden="false" width="16" height="16" viewBox="0 0 24 24">
		${Fh}
	</svg>`}var ai=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Xe=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Zh=(()=>{let e=[W("discord-button")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[];var A=class extends s{static{t=this}static{let L=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({reflect:!0,attribute:"emoji"})],g=[_({reflect:!0,attribute:"emoji-name"})],r=[_({reflect:!0,attribute:"url"})],p=[_({type:Boolean,reflect:!0,attribute:"disabled"})],m=[_({reflect:!0,attribute:"type"})],F=[_({reflect:!0,attribute:"modal-id"})],ai(this,null,h,{kind:"accessor",name:"emoji",static:!1,private:!1,access:{has:k=>"emoji"in k,get:k=>k.emoji,set:(k,C)=>{k.emoji=C}},metadata:L},o,d),ai(this,null,g,{kind:"accessor",name:"emojiName",static:!1,private:!1,access:{has:k=>"emojiName"in k,get:k=>k.emojiName,set:(k,C)=>{k.emojiName=C}},metadata:L},u,l),ai(this,null,r,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:k=>"url"in k,get:k=>k.url,set:(k,C)=>{k.url=C}},metadata:L},b,v),ai(this,null,p,{kind:"accessor",name:"disabled",static:!1,private:!1,access:{has:k=>"disabled"in k,get:k=>k.disabled,set:(k,C)=>{k.disabled=C}},metadata:L},c,n),ai(this,null,m,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:k=>"type"in k,get:k=>k.type,set:(k,C)=>{k.type=C}},metadata:L},T,j),ai(this,null,F,{kind:"accessor",name:"modalId",static:!1,private:!1,access:{has:k=>"modalId"in k,get:k=>k.modalId,set:(k,C)=>{k.modalId=C}},metadata:L},x,y),ai(null,i={value:t},e,{kind:"class",name:t.name,metadata:L},null,a),A=t=i.value,L&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:L})}static styles=U`
		:host > *:first-child {
			display: flex;
			justify-content: center;
			align-items: center;
			cursor: pointer;
			margin: 4px 8px 4px 0;
			padding: 2px 16px;
			width: auto;
			height: 32px;
			min-width: 60px;
			min-height: 32px;
			-webkit-transition:
				background-color 0.17s ease,
				color 0.17s ease;
			transition:
				background-color 0.17s ease,
				color 0.17s ease;
			border-radius: 3px;
			font-size: 14px;
			font-weight: 500;
			line-height: 16px;
			text-decoration: none !important;
			/* CSS Reset to unset button styling */
			border-width: unset;
			border-style: unset;
			border-color: unset;
			border-image: unset;
			box-sizing: unset;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
		}

		.success {
			color: #fff;
			background-color: #3ba55d;
		}

		.success.hoverable:hover {
			background-color: #2d7d46;
		}

		.destructive {
			color: #fff;
			background-color: #ed4245;
		}

		.destructive.hoverable:hover {
			background-color: #c03537;
		}

		.primary {
			color: #fff;
			background-color: #5865f2;
		}

		.primary.hoverable:hover {
			background-color: #4752c4;
		}

		.secondary {
			color: #fff;
			background-color: #4f545c;
		}

		.secondary.hoverable:hover {
			background-color: #5d6269;
		}

		.disabled {
			cursor: not-allowed !important;
			opacity: 0.5;
		}

		.launch {
			margin-left: 8px;
		}

		.emoji {
			margin-right: 4px;
			object-fit: contain;
			width: 1.375em;
			height: 1.375em;
			vertical-align: bottom;
		}
	`;#e=Xe(this,o,void 0);get emoji(){return this.#e}set emoji(L){this.#e=L}#t=(Xe(this,d),Xe(this,u,"emoji"));get emojiName(){return this.#t}set emojiName(L){this.#t=L}#i=(Xe(this,l),Xe(this,b,void 0));get url(){return this.#i}set url(L){this.#i=L}#a=(Xe(this,v),Xe(this,c,!1));get disabled(){return this.#a}set disabled(L){this.#a=L}#s=(Xe(this,n),Xe(this,T,"secondary"));get type(){return this.#s}set type(L){this.#s=L}#r=(Xe(this,j),Xe(this,x,void 0));get modalId(){return this.#r}set modalId(L){this.#r=L}validButtonTypes=(Xe(this,y),new Set(["primary","secondary","success","destructive"]));checkType(){if(this.type){if(typeof this.type!="string")throw new TypeError("DiscordButton `type` prop must be a string.");if(!this.validButtonTypes.has(this.type))throw new RangeError("DiscordButton `type` prop must be one of: 'primary', 'secondary', 'success', 'destructive'")}}checkParentElement(){if(this.parentElement?.tagName.toLowerCase()!=="discord-action-row")throw new Pe("All <discord-button> components must be direct children of <discord-action-row>.")}handleButtonClick(){if(this.modalId){let L=this.parentElement?.parentElement?.parentElement?.parentElement;if(L?.tagName?.toLowerCase()==="discord-messages"){let k=L?.querySelector("discord-modal"),C=k?.shadowRoot?.querySelector(`dialog#${this.modalId}`),R=C?.querySelector("div.discord-modal-box");if(C instanceof HTMLDialogElement&&R instanceof HTMLDivElement&&(C.showModal(),R.style.display="flex",k)){let ae=globalThis.getComputedStyle(globalThis.document.body).overflow;k.originalBodyOverflow=ae,globalThis.document.body.style.overflow="hidden"}}}}render(){this.checkType(),this.checkParentElement();let L=this.url&&!this.disabled,k=f`
			${I(this.emoji,()=>f`<img src=${this.emoji} alt=${this.emojiName} draggable="true" class="emoji" />`)}
			<span>
				<slot></slot>
			</span>
			${I(this.url,()=>hr())}
		`;return L?f`<a class="secondary" href=${this.url} target="_blank" rel="noopener noreferrer">${k}</a>`:f`<button
			class=${me({[this.type]:!0,disabled:this.disabled,hoverable:!this.disabled})}
			@click=${this.handleButtonClick}
		>
			${k}
		</button>`}static{Xe(t,a)}};return A=t})();var Ds=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},si=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Wh=(()=>{let e=[W("discord-code")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[];var p=class extends s{static{t=this}static{let c=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean,reflect:!0})],g=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],r=[_({type:Boolean,reflect:!0})],Ds(this,null,h,{kind:"accessor",name:"multiline",static:!1,private:!1,access:{has:n=>"multiline"in n,get:n=>n.multiline,set:(n,m)=>{n.multiline=m}},metadata:c},o,d),Ds(this,null,g,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:n=>"lightTheme"in n,get:n=>n.lightTheme,set:(n,m)=>{n.lightTheme=m}},metadata:c},u,l),Ds(this,null,r,{kind:"accessor",name:"embed",static:!1,private:!1,access:{has:n=>"embed"in n,get:n=>n.embed,set:(n,m)=>{n.embed=m}},metadata:c},b,v),Ds(null,i={value:t},e,{kind:"class",name:t.name,metadata:c},null,a),p=t=i.value,c&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:c})}static styles=U`
		:host {
			background-color: #2f3136;
			white-space: break-spaces;
			font-family:
				Consolas,
				Andale Mono WT,
				Andale Mono,
				Lucida Console,
				Lucida Sans Typewriter,
				DejaVu Sans Mono,
				Bitstream Vera Sans Mono,
				Liberation Mono,
				Nimbus Mono L,
				Monaco,
				Courier New,
				Courier,
				monospace;
			border-radius: 3px;
		}

		code {
			padding: 0.2em;
			margin: -0.2em;
			border-radius: 3px;
			border: none;
			font-size: 85%;
			text-indent: 0;
			white-space: pre-wrap;
		}

		:host([multiline]) code {
			display: block;
			width: 90%;
			font-size: 0.875rem;
			line-height: 1.125rem;
			padding: 0.5em;
			background: #2b2d31;
			border: 1px solid #1e1f22;
		}

		:host([embed]) code {
			background-color: #1e1f22;
		}

		:host([embed][multiline]) code {
			display: block;
			width: 100%;
			padding: 7px;
			border-radius: 4px;
			background: #1e1f22;
		}

		:host([light-theme]) code {
			border-color: #e3e5e8;
			background-color: #f2f3f5;
		}

		:host([light-theme][embed]) code {
			background-color: #e3e5e8;
		}
	`;#e=si(this,o,!1);get multiline(){return this.#e}set multiline(c){this.#e=c}#t=(si(this,d),si(this,u,!1));get lightTheme(){return this.#t}set lightTheme(c){this.#t=c}#i=(si(this,l),si(this,b,!1));get embed(){return this.#i}set embed(c){this.#i=c}render(){return this.multiline?f`<discord-pre ?embed=${this.embed}
				><code><slot></slot></code
			></discord-pre>`:f`<code><slot></slot></code>`}constructor(){super(...arguments),si(this,v)}static{si(t,a)}};return p=t})();var Qh=S`
	<path
		fill="currentColor"
		d="M56 50.6667V13.3333C56 10.4 53.6 8 50.6667 8H13.3333C10.4 8 8 10.4 8 13.3333V50.6667C8 53.6 10.4 56 13.3333 56H50.6667C53.6 56 56 53.6 56 50.6667ZM22.6667 36L29.3333 44.0267L38.6667 32L50.6667 48H13.3333L22.6667 36Z"
	/>
`;function xa(e={}){return f`<svg ${D(e)} aria-hidden="false" width="64" height="64" viewBox="0 0 64 64">${Qh}</svg>`}var Yh=S`
	<path
		fill="currentColor"
		fill-rule="evenodd"
		clip-rule="evenodd"
		d="M5 3C3.89543 3 3 3.89543 3 5V19C3 20.1046 3.89543 21 5 21H19C20.1046 21 21 20.1046 21 19V5C21 3.89543 20.1046 3 19 3H5ZM16.8995 8.41419L15.4853 6.99998L7 15.4853L8.41421 16.8995L16.8995 8.41419Z"
	/>
`;function za(e){return f`<svg ${D(e||{})} class="discord-command-icon" aria-hidden="false" width="24" height="24" viewBox="0 0 24 24">
		${Yh}
	</svg>`}var Gh=S`
	<path
		d="M0.809739 3.59646L5.12565 0.468433C5.17446 0.431163 5.23323 0.408043 5.2951 0.401763C5.35698 0.395482 5.41943 0.406298 5.4752 0.432954C5.53096 0.45961 5.57776 0.50101 5.61013 0.552343C5.64251 0.603676 5.65914 0.662833 5.6581 0.722939V2.3707C10.3624 2.3707 11.2539 5.52482 11.3991 7.21174C11.4028 7.27916 11.3848 7.34603 11.3474 7.40312C11.3101 7.46021 11.2554 7.50471 11.1908 7.53049C11.1262 7.55626 11.0549 7.56204 10.9868 7.54703C10.9187 7.53201 10.857 7.49695 10.8104 7.44666C8.72224 5.08977 5.6581 5.63359 5.6581 5.63359V7.28135C5.65831 7.34051 5.64141 7.39856 5.60931 7.44894C5.5772 7.49932 5.53117 7.54004 5.4764 7.5665C5.42163 7.59296 5.3603 7.60411 5.29932 7.59869C5.23834 7.59328 5.18014 7.57151 5.13128 7.53585L0.809739 4.40892C0.744492 4.3616 0.691538 4.30026 0.655067 4.22975C0.618596 4.15925 0.599609 4.08151 0.599609 4.00269C0.599609 3.92386 0.618596 3.84612 0.655067 3.77562C0.691538 3.70511 0.744492 3.64377 0.809739 3.59646Z"
		fill="currentColor"
	/>
`;function ur(e={}){return f`<svg ${D(e)} class="discord-reply-icon" aria-hidden="false" width="12" height="8" viewBox="0 0 12 8">${Gh}</svg>`}var Ae=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ge=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},mr=(()=>{let e=[W("discord-reply")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[],Me,V=[],z=[],ee,se=[],q=[],ve,jt=[],St=[],Dt,Ht=[],At=[],Lt,Ot=[],It=[],Vt,Pt=[],Rt=[];var Nt=class extends s{static{t=this}static{let te=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_()],p=[_({type:Boolean})],m=[_({type:Boolean})],F=[_({type:Boolean,attribute:"official-app"})],A=[_({type:Boolean})],C=[_({type:Boolean})],pe=[_({type:Boolean})],re=[_({attribute:"role-color"})],ne=[_({type:Boolean})],$=[_({type:Boolean})],Me=[_({type:Boolean})],ee=[_({attribute:"clan-icon"})],ve=[_({attribute:"clan-tag"})],Dt=[_({type:Boolean,reflect:!0})],Lt=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Vt=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],Ae(this,null,h,{kind:"accessor",name:"profile",static:!1,private:!1,access:{has:O=>"profile"in O,get:O=>O.profile,set:(O,oe)=>{O.profile=oe}},metadata:te},o,d),Ae(this,null,g,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:O=>"author"in O,get:O=>O.author,set:(O,oe)=>{O.author=oe}},metadata:te},u,l),Ae(this,null,r,{kind:"accessor",name:"avatar",static:!1,private:!1,access:{has:O=>"avatar"in O,get:O=>O.avatar,set:(O,oe)=>{O.avatar=oe}},metadata:te},b,v),Ae(this,null,p,{kind:"accessor",name:"bot",static:!1,private:!1,access:{has:O=>"bot"in O,get:O=>O.bot,set:(O,oe)=>{O.bot=oe}},metadata:te},c,n),Ae(this,null,m,{kind:"accessor",name:"server",static:!1,private:!1,access:{has:O=>"server"in O,get:O=>O.server,set:(O,oe)=>{O.server=oe}},metadata:te},T,j),Ae(this,null,F,{kind:"accessor",name:"officialApp",static:!1,private:!1,access:{has:O=>"officialApp"in O,get:O=>O.officialApp,set:(O,oe)=>{O.officialApp=oe}},metadata:te},x,y),Ae(this,null,A,{kind:"accessor",name:"op",static:!1,private:!1,access:{has:O=>"op"in O,get:O=>O.op,set:(O,oe)=>{O.op=oe}},metadata:te},L,k),Ae(this,null,C,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:O=>"verified"in O,get:O=>O.verified,set:(O,oe)=>{O.verified=oe}},metadata:te},R,ae),Ae(this,null,pe,{kind:"accessor",name:"edited",static:!1,private:!1,access:{has:O=>"edited"in O,get:O=>O.edited,set:(O,oe)=>{O.edited=oe}},metadata:te},Z,E),Ae(this,null,re,{kind:"accessor",name:"roleColor",static:!1,private:!1,access:{has:O=>"roleColor"in O,get:O=>O.roleColor,set:(O,oe)=>{O.roleColor=oe}},metadata:te},X,G),Ae(this,null,ne,{kind:"accessor",name:"command",static:!1,private:!1,access:{has:O=>"command"in O,get:O=>O.command,set:(O,oe)=>{O.command=oe}},metadata:te},B,w),Ae(this,null,$,{kind:"accessor",name:"attachment",static:!1,private:!1,access:{has:O=>"attachment"in O,get:O=>O.attachment,set:(O,oe)=>{O.attachment=oe}},metadata:te},P,he),Ae(this,null,Me,{kind:"accessor",name:"mentions",static:!1,private:!1,access:{has:O=>"mentions"in O,get:O=>O.mentions,set:(O,oe)=>{O.mentions=oe}},metadata:te},V,z),Ae(this,null,ee,{kind:"accessor",name:"clanIcon",static:!1,private:!1,access:{has:O=>"clanIcon"in O,get:O=>O.clanIcon,set:(O,oe)=>{O.clanIcon=oe}},metadata:te},se,q),Ae(this,null,ve,{kind:"accessor",name:"clanTag",static:!1,private:!1,access:{has:O=>"clanTag"in O,get:O=>O.clanTag,set:(O,oe)=>{O.clanTag=oe}},metadata:te},jt,St),Ae(this,null,Dt,{kind:"accessor",name:"deleted",static:!1,private:!1,access:{has:O=>"deleted"in O,get:O=>O.deleted,set:(O,oe)=>{O.deleted=oe}},metadata:te},Ht,At),Ae(this,null,Lt,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:O=>"lightTheme"in O,get:O=>O.lightTheme,set:(O,oe)=>{O.lightTheme=oe}},metadata:te},Ot,It),Ae(this,null,Vt,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:O=>"compactMode"in O,get:O=>O.compactMode,set:(O,oe)=>{O.compactMode=oe}},metadata:te},Pt,Rt),Ae(null,i={value:t},e,{kind:"class",name:t.name,metadata:te},null,a),Nt=t=i.value,te&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:te})}static styles=U`
		:host {
			color: #b9bbbe;
			display: flex;
			font-size: 0.875rem;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;

			padding-top: 2px;
			margin-left: 56px;
			margin-bottom: 4px;
			align-items: center;
			line-height: 1.125rem;
			position: relative;
			white-space: pre;
			user-select: none;
		}

		:host([light-theme]) {
			color: #4f5660;
		}

		:host([compact-mode]),
		:host([deleted]) {
			margin-left: 62px;
			margin-bottom: 0;
		}

		:host:before {
			content: '';
			display: block;
			position: absolute;
			top: 50%;
			right: 100%;
			bottom: 0;
			left: -36px;
			margin-right: 4px;
			margin-top: -1px;
			margin-left: -1px;
			margin-bottom: -2px;
			border-left: 2px solid #4f545c !important;
			border-bottom: 0 solid #4f545c !important;
			border-right: 0 solid #4f545c !important;
			border-top: 2px solid #4f545c !important;
			border-top-left-radius: 6px;
		}

		:host([light-theme]):before {
			border-color: #747f8d !important;
		}

		.discord-replied-message-avatar,
		.discord-reply-badge {
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			width: 16px;
			height: 16px;
			border-radius: 50%;
			user-select: none;
			margin-right: 0.25rem;
		}

		.discord-reply-badge {
			display: flex;
			align-items: center;
			justify-content: center;
			color: #b9bbbe;
			background: #202225;
		}

		:host([light-theme]) .discord-reply-badge {
			color: #4f5660;
			background: #e3e5e8;
		}

		:host .discord-clan-tag {
			background-color: oklab(0.431937 0.00109309 -0.0132537 / 0.8);
			color: #fff;
			font-size: 12px;
			font-weight: 500;
			margin-right: 0.25rem;
			border-radius: 4px;
			line-height: 100%;
			text-transform: uppercase;
			justify-content: space-between;
			display: inline-flex;
			align-items: center;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			height: 1.2rem;
			opacity: 0.55;
			transition: background-color 100ms ease-in-out;
			cursor: pointer;
		}

		:host .discord-clan-tag:hover {
			background-color: oklab(0.431937 0.00109309 -0.0132537 / 0.5);
		}

		:host([light-theme]) .discord-clan-tag {
			opacity: 0.65;
			background-color: hsl(0 calc(1 * 0%) 0.8%/0.09);
			color: #000;
		}

		:host([light-theme]) .discord-clan-tag:hover {
			background-color: hsl(0 calc(1 * 0%) 0.8%/0.03);
		}

		:host .discord-clan-tag svg,
		:host .discord-clan-tag img {
			display: inline-flex;
			align-items: center;
			margin-right: 0.25rem;
			right: 0.25rem;
		}

		:host .discord-clan-tag span {
			display: inline-flex;
			align-items: center;
			user-select: none;
			-webkit-user-select: none;
			line-height: 1rem !important;
		}

		.discord-application-tag {
			background-color: hsl(235, 85.6%, 64.7%);
			color: #fff;
			font-size: 0.625rem;
			margin-right: 0.25rem;
			line-height: 100%;
			text-transform: uppercase;

			/* Use flex layout to ensure both verified icon and "BOT" text are aligned to center */
			display: flex;
			align-items: center;

			/* Styling taken through Inspect Element on Discord client for Windows */
			height: 0.9375rem;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			border-radius: 0.1875rem;
		}

		:host([compact-mode]) .discord-application-tag {
			margin-right: 0.25rem;
		}

		.discord-application-tag .discord-application-tag-verified {
			width: 0.9375rem;
			height: 0.9375rem;
			margin-left: -0.1rem;
		}

		.discord-application-tag.discord-application-tag-op {
			background-color: #c9cdfb;
			color: #4752c4;
			border-radius: 0.4rem;
		}

		.discord-replied-message-username {
			flex-shrink: 0;
			font-size: inherit;
			line-height: inherit;
			margin-right: 0.25rem;
			opacity: 0.64;
			font-weight: 500;
			color: #fff;
		}

		.discord-replied-message-username:hover {
			text-decoration: underline;
			cursor: pointer;
		}

		.discord-replied-message-content {
			color: inherit;
			font-size: inherit;
			line-height: inherit;
			white-space: pre;
			text-overflow: ellipsis;
			user-select: none;
			cursor: pointer;
		}

		.discord-replied-deleted-message-content {
			color: inherit;
			font-size: inherit;
			line-height: inherit;
			white-space: pre;
			text-overflow: ellipsis;
		}

		.discord-message-edited {
			color: #72767d;
			font-size: 10px;
		}

		:host([light-theme]) .discord-message-edited {
			color: #99aab5;
		}

		.discord-replied-message-content:hover {
			color: #fff;
		}

		:host([light-theme]) .discord-replied-message-content:hover {
			color: #000;
		}

		:host .discord-replied-message-content .discord-message-edited {
			margin-left: 0.25rem;
		}

		.discord-replied-message-content-icon {
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			width: 20px;
			height: 20px;
			margin-left: 4px;
		}
	`;#e=ge(this,o,void 0);get profile(){return this.#e}set profile(te){this.#e=te}#t=(ge(this,d),ge(this,u,"User"));get author(){return this.#t}set author(te){this.#t=te}#i=(ge(this,l),ge(this,b,void 0));get avatar(){return this.#i}set avatar(te){this.#i=te}#a=(ge(this,v),ge(this,c,!1));get bot(){return this.#a}set bot(te){this.#a=te}#s=(ge(this,n),ge(this,T,!1));get server(){return this.#s}set server(te){this.#s=te}#r=(ge(this,j),ge(this,x,!1));get officialApp(){return this.#r}set officialApp(te){this.#r=te}#o=(ge(this,y),ge(this,L,!1));get op(){return this.#o}set op(te){this.#o=te}#l=(ge(this,k),ge(this,R,!1));get verified(){return this.#l}set verified(te){this.#l=te}#n=(ge(this,ae),ge(this,Z,!1));get edited(){return this.#n}set edited(te){this.#n=te}#d=(ge(this,E),ge(this,X,void 0));get roleColor(){return this.#d}set roleColor(te){this.#d=te}#c=(ge(this,G),ge(this,B,!1));get command(){return this.#c}set command(te){this.#c=te}#h=(ge(this,w),ge(this,P,!1));get attachment(){return this.#h}set attachment(te){this.#h=te}#u=(ge(this,he),ge(this,V,!1));get mentions(){return this.#u}set mentions(te){this.#u=te}#m=(ge(this,z),ge(this,se,void 0));get clanIcon(){return this.#m}set clanIcon(te){this.#m=te}#f=(ge(this,q),ge(this,jt,void 0));get clanTag(){return this.#f}set clanTag(te){this.#f=te}#p=(ge(this,St),ge(this,Ht,!1));get deleted(){return this.#p}set deleted(te){this.#p=te}#v=(ge(this,At),ge(this,Ot,!1));get lightTheme(){return this.#v}set lightTheme(te){this.#v=te}#g=(ge(this,It),ge(this,Pt,!1));get compactMode(){return this.#g}set compactMode(te){this.#g=te}resolveAvatar(te){return Ve[te]??te??Ve.default}render(){let te={author:this.author,bot:this.bot,verified:this.verified,officialApp:this.officialApp,op:this.op,server:this.server,roleColor:this.roleColor,clanIcon:this.clanIcon,clanTag:this.clanTag},O=Reflect.get(ot,this.profile)??{},oe={...te,...O,avatar:this.resolveAvatar(O.avatar??this.avatar)},xt=Ss(oe.clanIcon),Bt=oe.clanTag?.slice(0,4),Qt=f`
			${I(oe.bot&&!oe.server&&!oe.officialApp,()=>f`<span class="discord-application-tag">${oe.verified?He():""}App</span>`)}
			${I(oe.server&&!oe.bot&&!oe.officialApp,()=>f`<span class="discord-application-tag">Server</span>`)}
			${I(oe.officialApp&&!oe.server&&!oe.bot,()=>f`<span class="discord-application-tag">${He()}OFFICIAL</span>`)}
		`;return f`${I(this.compactMode||this.deleted,()=>f`<div class="discord-reply-badge">${ur()}</div>`,()=>f`<img class="discord-replied-message-avatar" src="${Y(oe.avatar)}" alt="${Y(oe.author)}" />`)}
		${I(this.deleted,()=>f`<div class="discord-replied-deleted-message-content"><em>Original message was deleted</em></div>`,()=>f`${Qt}
					<span class="discord-replied-message-username" style=${Ye({color:oe.roleColor})}
						>${I(this.mentions,()=>"@")}${oe.author}</span
					>
					${I(oe.clanIcon&&oe.clanTag&&oe.clanTag?.length>0,()=>f`<span class="discord-clan-tag">
								${xt==="string"?f`<img
											srcset=${Y(xt)}
											alt=${Y(Bt)}
											width="12"
											height="12"
											draggable="false"
										/>`:xt}
								<span>${Bt}</span>
							</span>`)}
					<!-- display: inline -->
					<div class="discord-replied-message-content"
						><slot></slot>${I(this.edited,()=>f`<span class="discord-message-edited">(edited)</span>`)}</div
					>
					${I(this.command,()=>za({class:"discord-replied-message-content-icon"}),()=>I(this.attachment,()=>xa({class:"discord-replied-message-content-icon"})))}`)}`}constructor(){super(...arguments),ge(this,Rt)}static{ge(t,a)}};return Nt=t})();var Kh=S`
	<path d="M4.61241 0L6 0.845294L1.38759 10L0 9.15471L4.61241 0Z" fill="currentColor" />
`;function fr(e={}){return f`<svg ${D(e)} class="discord-command-icon" aria-hidden="false" width="6" height="10" viewBox="0 0 6 10" fill="none">
		${Kh}
	</svg>`}var Jh=S`
	<path fill="currentColor" d="M2.06 7.61c-.25.95.31 1.92 1.26 2.18l4.3 1.15c.94.25 1.91-.31 2.17-1.26l1.15-4.3c.25-.94-.31-1.91-1.26-2.17l-4.3-1.15c-.94-.25-1.91.31-2.17 1.26l-1.15 4.3ZM12.98 7.87a2 2 0 0 0 1.75 2.95H20a2 2 0 0 0 1.76-2.95l-2.63-4.83a2 2 0 0 0-3.51 0l-2.63 4.83ZM5.86 13.27a.89.89 0 0 1 1.28 0l.75.77a.9.9 0 0 0 .54.26l1.06.12c.5.06.85.52.8 1.02l-.13 1.08c-.02.2.03.42.14.6l.56.92c.27.43.14 1-.28 1.26l-.9.58a.92.92 0 0 0-.37.48l-.36 1.02a.9.9 0 0 1-1.15.57l-1-.36a.89.89 0 0 0-.6 0l-1 .36a.9.9 0 0 1-1.15-.57l-.36-1.02a.92.92 0 0 0-.37-.48l-.9-.58a.93.93 0 0 1-.28-1.26l.56-.93c.11-.17.16-.38.14-.59l-.12-1.08c-.06-.5.3-.96.8-1.02l1.05-.12a.9.9 0 0 0 .54-.26l.75-.77ZM18.52 13.71a1.1 1.1 0 0 0-2.04 0l-.46 1.24c-.19.5-.57.88-1.07 1.07l-1.24.46a1.1 1.1 0 0 0 0 2.04l1.24.46c.5.19.88.57 1.07 1.07l.46 1.24c.35.95 1.7.95 2.04 0l.46-1.24c.19-.5.57-.88 1.07-1.07l1.24-.46a1.1 1.1 0 0 0 0-2.04l-1.24-.46a1.8 1.8 0 0 1-1.07-1.07l-.46-1.24Z">
	</path>
`;function pr(e={}){return f`<svg ${D(e)} class="discord-command-icon-name" aria-hidden="false" width="10" height="10" viewBox="0 0 24 24" fill="none">
		${Jh}
	</svg>`}var Xh=S`
	<path fill="currentColor" d="M5.3 9.3a1 1 0 0 1 1.4 0l5.3 5.29 5.3-5.3a1 1 0 1 1 1.4 1.42l-6 6a1 1 0 0 1-1.4 0l-6-6a1 1 0 0 1 0-1.42Z"></path>
`;function Fi(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 24 24" xmlns="http://www.w3.org/2000/svg">
		${Xh}
	</svg>`}var eu=S`
	<path fill="color-mix( in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%" d="M12 22a10 10 0 1 0-8.45-4.64c.13.19.11.44-.04.61l-2.06 2.37A1 1 0 0 0 2.2 22H12Z" class="">
    </path>
`;function vr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="16" height="16" viewBox="0 0 24 24" fill="none">${eu}</svg>`}var je=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},fe=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},tu=(()=>{let e=[W("discord-command")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[],Me,V=[],z=[],ee,se=[],q=[],ve,jt=[],St=[],Dt,Ht=[],At=[],Lt,Ot=[],It=[],Vt,Pt=[],Rt=[],Nt,te=[],O=[],oe,xt=[],Bt=[];var Qt=class extends s{static{t=this}static{let J=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({attribute:"profile"})],g=[_({attribute:"author"})],r=[_({attribute:"avatar"})],p=[_({attribute:"role-color"})],m=[_({attribute:"command"})],F=[_({attribute:"type"})],A=[_({attribute:"context-user-profile"})],C=[_({attribute:"context-user-name"})],pe=[_({attribute:"context-user-image"})],re=[_({attribute:"context-user-role-color"})],ne=[_({type:Boolean,attribute:"context-user-bot"})],$=[_({type:Boolean,attribute:"context-user-bot-verified"})],Me=[_({type:Boolean,attribute:"context-command-reply"})],ee=[_({type:Boolean,attribute:"context-attachment-reply"})],ve=[_({type:String,attribute:"context-message-reply"})],Dt=[_({type:Boolean,attribute:"context-message-deleted"})],Lt=[_({type:Boolean,attribute:"context-user-application-official"})],Vt=[_({type:Boolean,attribute:"context-user-server"})],Nt=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],oe=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],je(this,null,h,{kind:"accessor",name:"profile",static:!1,private:!1,access:{has:H=>"profile"in H,get:H=>H.profile,set:(H,ue)=>{H.profile=ue}},metadata:J},o,d),je(this,null,g,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:H=>"author"in H,get:H=>H.author,set:(H,ue)=>{H.author=ue}},metadata:J},u,l),je(this,null,r,{kind:"accessor",name:"avatar",static:!1,private:!1,access:{has:H=>"avatar"in H,get:H=>H.avatar,set:(H,ue)=>{H.avatar=ue}},metadata:J},b,v),je(this,null,p,{kind:"accessor",name:"roleColor",static:!1,private:!1,access:{has:H=>"roleColor"in H,get:H=>H.roleColor,set:(H,ue)=>{H.roleColor=ue}},metadata:J},c,n),je(this,null,m,{kind:"accessor",name:"command",static:!1,private:!1,access:{has:H=>"command"in H,get:H=>H.command,set:(H,ue)=>{H.command=ue}},metadata:J},T,j),je(this,null,F,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:H=>"type"in H,get:H=>H.type,set:(H,ue)=>{H.type=ue}},metadata:J},x,y),je(this,null,A,{kind:"accessor",name:"contextUserProfile",static:!1,private:!1,access:{has:H=>"contextUserProfile"in H,get:H=>H.contextUserProfile,set:(H,ue)=>{H.contextUserProfile=ue}},metadata:J},L,k),je(this,null,C,{kind:"accessor",name:"contextUserName",static:!1,private:!1,access:{has:H=>"contextUserName"in H,get:H=>H.contextUserName,set:(H,ue)=>{H.contextUserName=ue}},metadata:J},R,ae),je(this,null,pe,{kind:"accessor",name:"contextUserAvatar",static:!1,private:!1,access:{has:H=>"contextUserAvatar"in H,get:H=>H.contextUserAvatar,set:(H,ue)=>{H.contextUserAvatar=ue}},metadata:J},Z,E),je(this,null,re,{kind:"accessor",name:"contextUserRoleColor",static:!1,private:!1,access:{has:H=>"contextUserRoleColor"in H,get:H=>H.contextUserRoleColor,set:(H,ue)=>{H.contextUserRoleColor=ue}},metadata:J},X,G),je(this,null,ne,{kind:"accessor",name:"contextUserBot",static:!1,private:!1,access:{has:H=>"contextUserBot"in H,get:H=>H.contextUserBot,set:(H,ue)=>{H.contextUserBot=ue}},metadata:J},B,w),je(this,null,$,{kind:"accessor",name:"contextUserBotVerified",static:!1,private:!1,access:{has:H=>"contextUserBotVerified"in H,get:H=>H.contextUserBotVerified,set:(H,ue)=>{H.contextUserBotVerified=ue}},metadata:J},P,he),je(this,null,Me,{kind:"accessor",name:"contextCommandReply",static:!1,private:!1,access:{has:H=>"contextCommandReply"in H,get:H=>H.contextCommandReply,set:(H,ue)=>{H.contextCommandReply=ue}},metadata:J},V,z),je(this,null,ee,{kind:"accessor",name:"contextAttachmentReply",static:!1,private:!1,access:{has:H=>"contextAttachmentReply"in H,get:H=>H.contextAttachmentReply,set:(H,ue)=>{H.contextAttachmentReply=ue}},metadata:J},se,q),je(this,null,ve,{kind:"accessor",name:"contextMessageReply",static:!1,private:!1,access:{has:H=>"contextMessageReply"in H,get:H=>H.contextMessageReply,set:(H,ue)=>{H.contextMessageReply=ue}},metadata:J},jt,St),je(this,null,Dt,{kind:"accessor",name:"contextMessageDeleted",static:!1,private:!1,access:{has:H=>"contextMessageDeleted"in H,get:H=>H.contextMessageDeleted,set:(H,ue)=>{H.contextMessageDeleted=ue}},metadata:J},Ht,At),je(this,null,Lt,{kind:"accessor",name:"contextUserOfficialApplication",static:!1,private:!1,access:{has:H=>"contextUserOfficialApplication"in H,get:H=>H.contextUserOfficialApplication,set:(H,ue)=>{H.contextUserOfficialApplication=ue}},metadata:J},Ot,It),je(this,null,Vt,{kind:"accessor",name:"contextUserServer",static:!1,private:!1,access:{has:H=>"contextUserServer"in H,get:H=>H.contextUserServer,set:(H,ue)=>{H.contextUserServer=ue}},metadata:J},Pt,Rt),je(this,null,Nt,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:H=>"compactMode"in H,get:H=>H.compactMode,set:(H,ue)=>{H.compactMode=ue}},metadata:J},te,O),je(this,null,oe,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:H=>"lightTheme"in H,get:H=>H.lightTheme,set:(H,ue)=>{H.lightTheme=ue}},metadata:J},xt,Bt),je(null,i={value:t},e,{kind:"class",name:t.name,metadata:J},null,a),Qt=t=i.value,J&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:J})}static styles=[mr.styles,U`
			:host .discord-slash-command-name {
				color: color-mix(in oklab, hsl(200 calc(1 * 100%) 49.4% / 1) 100%, black 0%) !important;
				font-weight: 500;
				background-color: #3c4270;
				border-radius: 3px;
				display: flex;
				padding: 0 5px;
				align-items: center;
				gap: 2px;
				cursor: default;
			}

			:host .discord-slash-command-name:hover {
				color: #fffffd !important;
				background-color: #5865f2;
			}

			.discord-context-command-name {
				color: color-mix(in oklab, hsl(200 calc(1 * 100%) 49.4% / 1) 100%, black 0%) !important;
				opacity: 0.64;
				cursor: default;
				font-weight: 500;
			}

			.discord-arrow-right-icon {
				transform: rotate(267deg);
				width: 12px;
				height: 12px;
				fill: none;
				margin-right: 2px;
				margin-left: 2px;
				margin-top: 3px;
			}

			.discord-context-user {
				display: flex;
				align-items: center;
				margin-top: 3px;
			}

			.discord-message-margintop {
				margin-top: 3px;
			}

			:host .discord-message-deleted {
				color: rgb(185, 187, 190) !important;
				cursor: default;
			}

			:host .discord-replied-message-username {
				margin-right: 0;
			}

			:host([light-theme]) .discord-replied-message-username {
				color: rgb(46, 51, 56);
			}

			:host([compact-mode]) .discord-context-user {
				display: flex;
				align-items: center;
				margin: 0 !important;
			}

			:host([compact-mode]) .discord-message-margintop {
				margin-top: 0 !important;
			}
		`];#e=fe(this,o,void 0);get profile(){return this.#e}set profile(J){this.#e=J}#t=(fe(this,d),fe(this,u,"User"));get author(){return this.#t}set author(J){this.#t=J}#i=(fe(this,l),fe(this,b,void 0));get avatar(){return this.#i}set avatar(J){this.#i=J}#a=(fe(this,v),fe(this,c,void 0));get roleColor(){return this.#a}set roleColor(J){this.#a=J}#s=(fe(this,n),fe(this,T,void 0));get command(){return this.#s}set command(J){this.#s=J}#r=(fe(this,j),fe(this,x,"slash_command"));get type(){return this.#r}set type(J){this.#r=J}#o=(fe(this,y),fe(this,L,void 0));get contextUserProfile(){return this.#o}set contextUserProfile(J){this.#o=J}#l=(fe(this,k),fe(this,R,"User"));get contextUserName(){return this.#l}set contextUserName(J){this.#l=J}#n=(fe(this,ae),fe(this,Z,void 0));get contextUserAvatar(){return this.#n}set contextUserAvatar(J){this.#n=J}#d=(fe(this,E),fe(this,X,void 0));get contextUserRoleColor(){return this.#d}set contextUserRoleColor(J){this.#d=J}#c=(fe(this,G),fe(this,B,!1));get contextUserBot(){return this.#c}set contextUserBot(J){this.#c=J}#h=(fe(this,w),fe(this,P,!1));get contextUserBotVerified(){return this.#h}set contextUserBotVerified(J){this.#h=J}#u=(fe(this,he),fe(this,V,!1));get contextCommandReply(){return this.#u}set contextCommandReply(J){this.#u=J}#m=(fe(this,z),fe(this,se,!1));get contextAttachmentReply(){return this.#m}set contextAttachmentReply(J){this.#m=J}#f=(fe(this,q),fe(this,jt,void 0));get contextMessageReply(){return this.#f}set contextMessageReply(J){this.#f=J}#p=(fe(this,St),fe(this,Ht,!1));get contextMessageDeleted(){return this.#p}set contextMessageDeleted(J){this.#p=J}#v=(fe(this,At),fe(this,Ot,!1));get contextUserOfficialApplication(){return this.#v}set contextUserOfficialApplication(J){this.#v=J}#g=(fe(this,It),fe(this,Pt,!1));get contextUserServer(){return this.#g}set contextUserServer(J){this.#g=J}#b=(fe(this,Rt),fe(this,te,!1));get compactMode(){return this.#b}set compactMode(J){this.#b=J}#_=(fe(this,O),fe(this,xt,!1));get lightTheme(){return this.#_}set lightTheme(J){this.#_=J}validCommandTypes=(fe(this,Bt),new Set(["user_command","message_command","slash_command"]));checkType(){if(this.type){if(typeof this.type!="string")throw new TypeError("DiscordCommand `type` prop must be a string.");if(!this.validCommandTypes.has(this.type))throw new RangeError("DiscordCommand `type` prop must be one of: 'uer_command', 'message_command' or 'slash_command'")}}resolveAvatar(J){return Ve[J]??J??Ve.default}render(){this.checkType();let J={author:this.author,bot:!1,verified:!1,server:!1,roleColor:this.roleColor},H=Reflect.get(ot,this.profile)??{},ue={...J,...H,avatar:this.resolveAvatar(H.avatar??this.avatar)},Ea={author:this.contextUserName,bot:this.contextUserBot,verified:this.contextUserBotVerified,server:!1,roleColor:this.contextUserRoleColor},Ji=Reflect.get(ot,this.contextUserProfile)??{},Je={...Ea,...Ji,avatar:this.resolveAvatar(Ji.avatar??this.contextUserAvatar)},ja=this.contextMessageDeleted?f`<em class="discord-message-deleted">Original message was deleted</em>`:this.contextMessageReply;return f`
			${I(this.compactMode,()=>f`<div class="discord-reply-badge">${fr()}</div>`,()=>f`<img class="discord-replied-message-avatar" src="${Y(ue.avatar)}" alt="${Y(ue.author)}" />`)}
			<span class="discord-replied-message-username" style=${Ye({color:ue.roleColor??""})}>${ue.author}</span>
			<span> used </span>
			${I(this.type==="slash_command",()=>f`<div class="discord-replied-message-content discord-slash-command-name">
						${pr()}<span>${this.command}</span>
					</div>`)}
			${I(this.type==="user_command",()=>f`<div class="discord-replied-message-content discord-context-command-name"><span>${this.command}</span></div>
						${Fi({class:"discord-arrow-right-icon"})}
						<div class="discord-context-user">
							${I(!this.compactMode,()=>f`<img
										class="discord-replied-message-avatar"
										src="${Y(Je.avatar)}"
										alt="${Y(Je.author)}"
									/>`)}
							<span class="discord-replied-message-username" style=${Ye({color:Je.roleColor??""})}
								>${Je.author}</span
							>
						</div>`)}
			${I(this.type==="message_command",()=>f`<div class="discord-replied-message-content discord-context-command-name"><span>${this.command}</span></div>
						${Fi({class:"discord-arrow-right-icon"})}
						${I(!this.contextMessageDeleted,()=>f`<div class="discord-context-user">
									${I(!this.compactMode,()=>I(!this.contextUserOfficialApplication,()=>f`<img
													class="discord-replied-message-avatar"
													src="${Y(Je.avatar)}"
													alt="${Y(Je.author)}"
												/>`,()=>f`<img
													class="discord-replied-message-avatar"
													src="${Y(Ve.blue)}"
													alt="OFFICIALAPPLICATION"
												/>`))}
									${I(Je.bot,()=>f`<span class="discord-application-tag">${Je.verified?He():""}App</span>`,()=>I(this.contextUserServer,()=>f`<span class="discord-application-tag">SERVER</span>`,()=>I(this.contextUserOfficialApplication,()=>f`<span class="discord-application-tag">${He()}OFFICIAL</span>`)))}
									<span class="discord-replied-message-username" style=${Ye({color:Je.roleColor??""})}
										>${Je.author}</span
									><span></span>
								</div>`,()=>I(this.contextMessageDeleted,()=>vr({class:"discord-message-margintop",style:"margin-right: 3px;"})))}
						<div class="discord-replied-message-content discord-message-margintop">${ja}</div>
						${I(this.contextCommandReply&&!this.contextMessageDeleted,()=>za({class:"discord-replied-message-content-icon discord-message-margintop"}),()=>I(this.contextAttachmentReply,()=>xa({class:"discord-replied-message-content-icon discord-message-margintop"})))} `)}
		`}static{fe(t,a)}};return Qt=t})();var Zi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ct=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},iu=(()=>{let e=[W("discord-custom-emoji")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_({attribute:!1})],p=[_({type:Boolean,attribute:"embed-emoji"})],m=[_({type:Boolean,attribute:"jumbo"})],Zi(this,null,h,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:y=>"name"in y,get:y=>y.name,set:(y,A)=>{y.name=A}},metadata:x},o,d),Zi(this,null,g,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:y=>"url"in y,get:y=>y.url,set:(y,A)=>{y.url=A}},metadata:x},u,l),Zi(this,null,r,{kind:"accessor",name:"customEmojisMap",static:!1,private:!1,access:{has:y=>"customEmojisMap"in y,get:y=>y.customEmojisMap,set:(y,A)=>{y.customEmojisMap=A}},metadata:x},b,v),Zi(this,null,p,{kind:"accessor",name:"embedEmoji",static:!1,private:!1,access:{has:y=>"embedEmoji"in y,get:y=>y.embedEmoji,set:(y,A)=>{y.embedEmoji=A}},metadata:x},c,n),Zi(this,null,m,{kind:"accessor",name:"jumbo",static:!1,private:!1,access:{has:y=>"jumbo"in y,get:y=>y.jumbo,set:(y,A)=>{y.jumbo=A}},metadata:x},T,j),Zi(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		.discord-custom-emoji {
			display: inline-block;
			cursor: pointer;
		}

		.discord-custom-emoji .discord-custom-emoji-image {
			object-fit: contain;
			width: 1.375rem;
			height: 1.375rem;
			vertical-align: bottom;
		}

		.discord-custom-emoji .discord-custom-jumbo-emoji-image {
			width: 3rem;
			height: 3rem;
			min-height: 3rem;
		}

		.discord-embed-custom-emoji {
			display: inline-block;
		}

		.discord-embed-custom-emoji .discord-embed-custom-emoji-image {
			width: 18px;
			height: 18px;
			vertical-align: bottom;
		}
	`;#e=ct(this,o,void 0);get name(){return this.#e}set name(x){this.#e=x}#t=(ct(this,d),ct(this,u,void 0));get url(){return this.#t}set url(x){this.#t=x}#i=(ct(this,l),ct(this,b,{}));get customEmojisMap(){return this.#i}set customEmojisMap(x){this.#i=x}#a=(ct(this,v),ct(this,c,void 0));get embedEmoji(){return this.#a}set embedEmoji(x){this.#a=x}#s=(ct(this,n),ct(this,T,void 0));get jumbo(){return this.#s}set jumbo(x){this.#s=x}willUpdate(){if(!this.url&&this.name){let x=qi(this.name)??this.customEmojisMap[this.name];x&&(this.url??=x.url??"",this.embedEmoji??=x.embedEmoji??!1)}}render(){let x=`:${this.name}:`;return f`<span
			class=${me({"discord-embed-custom-emoji":this.embedEmoji,"discord-custom-emoji":!this.embedEmoji})}
			><img
				aria-label=${x}
				src=${Y(this.url)}
				alt=${x}
				draggable="false"
				class=${me({"discord-embed-custom-emoji-image":this.embedEmoji,"discord-custom-emoji-image":!this.embedEmoji,"discord-custom-jumbo-emoji-image":this.jumbo})}
		/></span> `}constructor(){super(...arguments),ct(this,j)}static{ct(t,a)}};return F=t})();var et=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ze=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},au=(()=>{let e=[W("discord-embed")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[];var Me=class extends s{static{t=this}static{let V=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_({attribute:"author-name"})],r=[_({attribute:"author-image"})],p=[_({attribute:"author-url"})],m=[_({attribute:"embed-title"})],F=[_({attribute:!1})],A=[_()],C=[_()],pe=[_()],re=[_()],ne=[_()],$=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],et(this,null,h,{kind:"accessor",name:"color",static:!1,private:!1,access:{has:z=>"color"in z,get:z=>z.color,set:(z,ee)=>{z.color=ee}},metadata:V},o,d),et(this,null,g,{kind:"accessor",name:"authorName",static:!1,private:!1,access:{has:z=>"authorName"in z,get:z=>z.authorName,set:(z,ee)=>{z.authorName=ee}},metadata:V},u,l),et(this,null,r,{kind:"accessor",name:"authorImage",static:!1,private:!1,access:{has:z=>"authorImage"in z,get:z=>z.authorImage,set:(z,ee)=>{z.authorImage=ee}},metadata:V},b,v),et(this,null,p,{kind:"accessor",name:"authorUrl",static:!1,private:!1,access:{has:z=>"authorUrl"in z,get:z=>z.authorUrl,set:(z,ee)=>{z.authorUrl=ee}},metadata:V},c,n),et(this,null,m,{kind:"accessor",name:"embedTitle",static:!1,private:!1,access:{has:z=>"embedTitle"in z,get:z=>z.embedTitle,set:(z,ee)=>{z.embedTitle=ee}},metadata:V},T,j),et(this,null,F,{kind:"accessor",name:"embedEmojisMap",static:!1,private:!1,access:{has:z=>"embedEmojisMap"in z,get:z=>z.embedEmojisMap,set:(z,ee)=>{z.embedEmojisMap=ee}},metadata:V},x,y),et(this,null,A,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:z=>"url"in z,get:z=>z.url,set:(z,ee)=>{z.url=ee}},metadata:V},L,k),et(this,null,C,{kind:"accessor",name:"thumbnail",static:!1,private:!1,access:{has:z=>"thumbnail"in z,get:z=>z.thumbnail,set:(z,ee)=>{z.thumbnail=ee}},metadata:V},R,ae),et(this,null,pe,{kind:"accessor",name:"image",static:!1,private:!1,access:{has:z=>"image"in z,get:z=>z.image,set:(z,ee)=>{z.image=ee}},metadata:V},Z,E),et(this,null,re,{kind:"accessor",name:"video",static:!1,private:!1,access:{has:z=>"video"in z,get:z=>z.video,set:(z,ee)=>{z.video=ee}},metadata:V},X,G),et(this,null,ne,{kind:"accessor",name:"provider",static:!1,private:!1,access:{has:z=>"provider"in z,get:z=>z.provider,set:(z,ee)=>{z.provider=ee}},metadata:V},B,w),et(this,null,$,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:z=>"lightTheme"in z,get:z=>z.lightTheme,set:(z,ee)=>{z.lightTheme=ee}},metadata:V},P,he),et(null,i={value:t},e,{kind:"class",name:t.name,metadata:V},null,a),Me=t=i.value,V&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:V})}static styles=U`
		:host {
			color: #dcddde;
			display: flex;
			font-size: 13px;
			line-height: 150%;
			margin-bottom: 8px;
			margin-top: 8px;
		}

		:host([light-theme]) {
			color: #2e3338;
		}

		:host .discord-left-border {
			background-color: #202225;
			border-radius: 4px 0 0 4px;
			flex-shrink: 0;
			width: 4px;
		}

		:host([light-theme]) .discord-left-border {
			background-color: #e3e5e8;
		}

		:host .discord-embed-root {
			display: grid;
			grid-auto-flow: row;
			grid-row-gap: 0.25rem;
			min-height: 0;
			min-width: 0;
			text-indent: 0;
		}

		:host .discord-embed-wrapper {
			background-color: #2f3136;
			max-width: 520px;
			border: 1px solid rgba(46, 48, 54, 0.6);
			border-radius: 0 4px 4px 0;
			justify-self: start;
			align-self: start;
			display: grid;
			box-sizing: border-box;
		}

		:host([light-theme]) .discord-embed-wrapper {
			background-color: rgb(242, 243, 245);
			border-color: rgba(205, 205, 205, 0.3);
		}

		:host .discord-embed-wrapper .discord-embed-grid {
			display: inline-grid;
			grid-template-columns: auto -webkit-min-content;
			grid-template-columns: auto min-content;
			grid-template-columns: auto;
			grid-template-rows: auto;
			padding: 0.5rem 1rem 1rem 0.75rem;
		}

		:host .discord-embed-thumbnail {
			border-radius: 4px;
			flex-shrink: 0;
			grid-column: 2/2;
			grid-row: 1/8;
			justify-self: end;
			margin-left: 16px;
			margin-top: 8px;
			max-height: 80px;
			max-width: 80px;
			object-fit: contain;
			object-position: top center;
		}

		:host .discord-embed-author {
			-webkit-box-align: center;
			align-items: center;
			color: #fff;
			font-size: 14px;
			display: flex;
			font-weight: 600;
			grid-column: 1 / 1;
			margin-top: 8px;
			min-width: 0;
		}

		:host([light-theme]) .discord-embed-author {
			color: #060607;
		}

		:host .discord-embed-author a {
			color: #fff;
			font-weight: 600;
			text-decoration: none;
		}

		:host .discord-embed-author a:hover {
			text-decoration: underline;
		}

		:host([light-theme]) .discord-embed-author a {
			color: #060607;
		}

		:host .discord-embed-author .discord-author-image {
			border-radius: 50%;
			height: 24px;
			margin-right: 8px;
			width: 24px;
		}

		:host .discord-embed-author-block,
		:host .discord-embed-author-block > span {
			max-width: 95%;
		}

		:host .discord-embed-provider {
			font-size: 0.75rem;
			line-height: 1rem;
			font-weight: 400;
			grid-column: 1/1;
			margin-top: 8px;
			unicode-bidi: plaintext;
			text-align: left;
		}

		:host([light-theme]) .discord-embed-provider {
			color: #4f545c;
		}

		:host .discord-embed-title {
			-webkit-box-align: center;
			align-items: center;
			color: #fff;
			display: inline-block;
			font-size: 1rem;
			font-weight: 600;
			grid-column: 1 / 1;
			margin-top: 8px;
			min-width: 0;
		}

		:host([light-theme]) .discord-embed-title {
			color: #060607;
		}

		:host .discord-embed-title a {
			color: #00aff4;
			font-weight: 600;
			text-decoration: none;
		}

		:host .discord-embed-title a:hover {
			text-decoration: underline;
		}

		:host .discord-embed-image {
			border-radius: 4px;
			max-width: 300px;
			max-height: 300px;
		}

		:host .discord-embed-media {
			border-radius: 4px;
			contain: paint;
			display: block;
			grid-column: 1/1;
			margin-top: 16px;
		}

		:host .discord-embed-media.discord-embed-media-video {
			height: 225px;
		}

		:host .discord-embed.media .discord-embed-image {
			overflow: hidden;
			position: relative;
			user-select: text;
		}

		:host .discord-embed-media .discord-embed-video {
			-webkit-box-align: center;
			-webkit-box-pack: center;
			align-items: center;
			border-radius: 0;
			cursor: pointer;
			display: flex;
			height: 100%;
			justify-content: center;
			max-height: 100%;
			width: 100%;

			width: 400px;
			height: 225px;
			left: 0px;
			top: 0px;
		}

		.discord-embed-custom-emoji {
			display: inline-block;
		}

		.discord-embed-custom-emoji .discord-embed-custom-emoji-image {
			width: 18px;
			height: 18px;
			vertical-align: bottom;
		}

		slot[name='footer']::slotted(*) {
			grid-column: 1/3;
			grid-row: auto/auto;
		}
	`;#e=ze(this,o,void 0);get color(){return this.#e}set color(V){this.#e=V}#t=(ze(this,d),ze(this,u,void 0));get authorName(){return this.#t}set authorName(V){this.#t=V}#i=(ze(this,l),ze(this,b,void 0));get authorImage(){return this.#i}set authorImage(V){this.#i=V}#a=(ze(this,v),ze(this,c,void 0));get authorUrl(){return this.#a}set authorUrl(V){this.#a=V}#s=(ze(this,n),ze(this,T,void 0));get embedTitle(){return this.#s}set embedTitle(V){this.#s=V}#r=(ze(this,j),ze(this,x,{}));get embedEmojisMap(){return this.#r}set embedEmojisMap(V){this.#r=V}#o=(ze(this,y),ze(this,L,void 0));get url(){return this.#o}set url(V){this.#o=V}#l=(ze(this,k),ze(this,R,void 0));get thumbnail(){return this.#l}set thumbnail(V){this.#l=V}#n=(ze(this,ae),ze(this,Z,void 0));get image(){return this.#n}set image(V){this.#n=V}#d=(ze(this,E),ze(this,X,void 0));get video(){return this.#d}set video(V){this.#d=V}#c=(ze(this,G),ze(this,B,void 0));get provider(){return this.#c}set provider(V){this.#c=V}#h=(ze(this,w),ze(this,P,!1));get lightTheme(){return this.#h}set lightTheme(V){this.#h=V}render(){let V=this.parseTitle(this.authorName),z=this.parseTitle(this.embedTitle);return f`<div style=${Ye({"background-color":this.color})} class="discord-left-border"></div>
			<div class="discord-embed-root">
				<div class="discord-embed-wrapper">
					<div class="discord-embed-grid">
						${I(this.provider,()=>f`<div class="discord-embed-provider">${this.provider}</div>`)}
						${I(V,()=>f`<div class="discord-embed-author">
									${I(this.authorImage,()=>f`<img src=${Y(this.authorImage)} alt="" class="discord-author-image" />`)}
									${I(this.authorUrl,()=>f`<a
												href=${Y(this.authorUrl)}
												target="_blank"
												rel="noopener noreferrer"
												class="discord-embed-author-block"
											>
												<span class="discord-embed-author-block">${V}</span>
											</a>`,()=>f`<span class="discord-embed-author-block">${V}</span>`)}
								</div>`)}
						${I(z,()=>f`<div class="discord-embed-title">
									${this.url?f`<a href="${this.url}" target="_blank" rel="noopener noreferrer"> ${z} </a>`:f`${z}`}
								</div>`)}
						<slot name="description"></slot>
						<slot name="fields"></slot>
						${I(this.image||this.video,()=>f`<div class=${me({"discord-embed-media":!0,"discord-embed-media-video":!!this.video})}>
									${this.renderMedia()}
								</div>`)}
						${I(this.thumbnail,()=>f`<img src=${Y(this.thumbnail)} alt="" class="discord-embed-thumbnail" />`)}
						<slot name="footer"></slot>
					</div>
				</div>
			</div>`}renderMedia(){return this.video?f`
				<video
					controls
					muted
					preload="none"
					poster=${Y(this.image)}
					src=${Y(this.video)}
					height="225"
					width="400"
					class="discord-embed-video"
				>
					<img src=${Y(this.image)} alt="Discord embed media" class="discord-embed-image" />
				</video>
			`:this.image?f`<img src=${Y(this.image)} alt="Discord embed media" class="discord-embed-image" />`:null}parseTitle(V){if(!V)return null;let z=[],ee="";for(let se of V.split(`
`)){for(let q of se.split(" ")){let ve=qi(q)??this.embedEmojisMap[q]??{};ve.name?z.push(f`<discord-custom-emoji name=${ve.name} url=${Y(ve.url)} embed-emoji></discord-custom-emoji>`):ee+=`${q} `,ee===" "&&z.push(f`<br />`)}z.push(ee),ee=""}return z.map(se=>typeof se=="string"?f`<span>${se}</span>`:se)}constructor(){super(...arguments),ze(this,he)}static{ze(t,a)}};return Me=t})();var su=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ru=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},ou=(()=>{let e=[W("discord-embed-description")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;su(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			font-size: 0.875rem;
			font-weight: 400;
			grid-column: 1/1;
			line-height: 1.125rem;
			margin-top: 8px;
			min-width: 0;
		}
	`;render(){return f`<slot></slot>`}static{ru(t,a)}};return h=t})();var Wi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ht=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},lu=(()=>{let e=[W("discord-embed-field")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({reflect:!0,attribute:"field-title"})],g=[_({attribute:!1})],r=[_({type:Boolean,reflect:!0,attribute:"inline"})],p=[_({type:Number,reflect:!0,attribute:"inline-index"})],m=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Wi(this,null,h,{kind:"accessor",name:"fieldTitle",static:!1,private:!1,access:{has:y=>"fieldTitle"in y,get:y=>y.fieldTitle,set:(y,A)=>{y.fieldTitle=A}},metadata:x},o,d),Wi(this,null,g,{kind:"accessor",name:"embedFieldEmojisMap",static:!1,private:!1,access:{has:y=>"embedFieldEmojisMap"in y,get:y=>y.embedFieldEmojisMap,set:(y,A)=>{y.embedFieldEmojisMap=A}},metadata:x},u,l),Wi(this,null,r,{kind:"accessor",name:"inline",static:!1,private:!1,access:{has:y=>"inline"in y,get:y=>y.inline,set:(y,A)=>{y.inline=A}},metadata:x},b,v),Wi(this,null,p,{kind:"accessor",name:"inlineIndex",static:!1,private:!1,access:{has:y=>"inlineIndex"in y,get:y=>y.inlineIndex,set:(y,A)=>{y.inlineIndex=A}},metadata:x},c,n),Wi(this,null,m,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:y=>"lightTheme"in y,get:y=>y.lightTheme,set:(y,A)=>{y.lightTheme=A}},metadata:x},T,j),Wi(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		:host {
			font-size: 0.875rem;
			line-height: 1.125rem;
			min-width: 0;
			font-weight: 400;
			grid-column: 1/13;
			word-break: break-word;
		}

		:host .discord-field-title {
			color: #ffffff;
			font-weight: 600;
			font-size: 0.875rem;
			line-height: 1.125rem;
			min-width: 0;
			margin-bottom: 2px;
		}

		:host .discord-inline-field {
			flex-grow: 1;
			flex-basis: auto;
			min-width: 150px;
		}

		:host([light-theme]) .discord-field-title {
			color: #313338;
		}
	`;#e=ht(this,o,void 0);get fieldTitle(){return this.#e}set fieldTitle(x){this.#e=x}#t=(ht(this,d),ht(this,u,{}));get embedFieldEmojisMap(){return this.#t}set embedFieldEmojisMap(x){this.#t=x}#i=(ht(this,l),ht(this,b,!1));get inline(){return this.#i}set inline(x){this.#i=x}#a=(ht(this,v),ht(this,c,void 0));get inlineIndex(){return this.#a}set inlineIndex(x){this.#a=x}#s=(ht(this,n),ht(this,T,!1));get lightTheme(){return this.#s}set lightTheme(x){this.#s=x}validInlineIndices=(ht(this,j),new Set([1,2,3]));checkInlineIndex(){if(this.inlineIndex){let x=Number(this.inlineIndex);if(!Number.isNaN(x)&&!this.validInlineIndices.has(x))throw new RangeError("DiscordEmbedField `inlineIndex` prop must be one of: 1, 2, or 3")}}render(){this.checkInlineIndex();let x=this.parseTitle(this.fieldTitle),y=I(x,()=>f`<div class="discord-field-title">${[...x]}</div>`);return f`${y}<slot></slot>`}parseTitle(x){if(!x)return null;let y=[],A="";for(let L of x.split(`
`)){for(let k of L.split(" ")){let C=qi(k)??this.embedFieldEmojisMap[k]??{};C.name?y.push(f`<discord-custom-emoji name=${C.name} url=${Y(C.url)} embed-emoji></discord-custom-emoji>`):A+=`${k} `,A===" "&&y.push(f`<br />`)}y.push(A),A=""}return y.map(L=>typeof L=="string"?f`<span>${L}</span>`:L)}static{ht(t,a)}};return F=t})();var nu=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},du=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},cu=(()=>{let e=[W("discord-embed-fields")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;nu(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			display: grid;
			grid-column: 1/1;
			margin-top: 8px;
			grid-gap: 8px;
		}

		::slotted([inline-index='1']) {
			grid-column: 1/5 !important;
		}

		::slotted([inline-index='2']) {
			grid-column: 5/9 !important;
		}

		::slotted([inline-index='3']) {
			grid-column: 9/13 !important;
		}
	`;render(){return f`<slot></slot>`}static{du(t,a)}};return h=t})();var wa=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Tt=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},hu=(()=>{let e=[W("discord-embed-footer")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[];var m=class extends s{static{t=this}static{let T=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({attribute:"footer-image"})],g=[_({attribute:"footer-image-alt"})],r=[_({type:String,reflect:!0,converter:j=>Zt(j),attribute:!0})],p=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],wa(this,null,h,{kind:"accessor",name:"footerImage",static:!1,private:!1,access:{has:j=>"footerImage"in j,get:j=>j.footerImage,set:(j,F)=>{j.footerImage=F}},metadata:T},o,d),wa(this,null,g,{kind:"accessor",name:"footerImageAlt",static:!1,private:!1,access:{has:j=>"footerImageAlt"in j,get:j=>j.footerImageAlt,set:(j,F)=>{j.footerImageAlt=F}},metadata:T},u,l),wa(this,null,r,{kind:"accessor",name:"timestamp",static:!1,private:!1,access:{has:j=>"timestamp"in j,get:j=>j.timestamp,set:(j,F)=>{j.timestamp=F}},metadata:T},b,v),wa(this,null,p,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:j=>"lightTheme"in j,get:j=>j.lightTheme,set:(j,F)=>{j.lightTheme=F}},metadata:T},c,n),wa(null,i={value:t},e,{kind:"class",name:t.name,metadata:T},null,a),m=t=i.value,T&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:T})}static styles=U`
		:host {
			-webkit-box-align: center;
			align-items: center;
			display: flex;
			font-size: 12px;
			line-height: 16px;
			font-weight: 500;
			margin-top: 8px;
		}

		:host([light-theme]) {
			color: #747f8d;
		}

		:host .discord-footer-image {
			border-radius: 50%;
			flex-shrink: 0;
			height: 20px;
			margin-right: 8px;
			width: 20px;
		}

		:host .discord-footer-separator {
			color: #dcddde;
			font-weight: 500;
			display: inline-block;
			margin: 0 4px;
		}

		:host([light-theme]) .discord-footer-separator {
			color: #5c5e66;
		}
	`;#e=Tt(this,o,void 0);get footerImage(){return this.#e}set footerImage(T){this.#e=T}#t=(Tt(this,d),Tt(this,u,void 0));get footerImageAlt(){return this.#t}set footerImageAlt(T){this.#t=T}#i=(Tt(this,l),Tt(this,b,void 0));get timestamp(){return this.#i}set timestamp(T){this.#i=T}#a=(Tt(this,v),Tt(this,c,!1));get lightTheme(){return this.#a}set lightTheme(T){this.#a=T}updateTimestamp(T){T&&!Number.isNaN(new Date(T).getTime())&&(this.timestamp=Zt(T))}render(){return this.updateTimestamp(this.timestamp),f`${I(this.footerImage,()=>f`<img src=${Y(this.footerImage)} alt=${Y(this.footerImageAlt)} class="discord-footer-image" />`)}
			<slot></slot>
			${I(this.timestamp,()=>f`<span class="discord-footer-separator">&bull;</span>`)}
			${I(this.timestamp,()=>` ${this.timestamp}`,()=>null)}`}constructor(){super(...arguments),Tt(this,n)}static{Tt(t,a)}};return m=t})();var uu=S`
	<path
	fill="#939bf9"
	d="m72 29.3v60.3c0 2.24 0 3.36-.44 4.22-.38.74-1 1.36-1.74 1.74-.86.44-1.98.44-4.22.44h-59.2c-2.24 0-3.36 0-4.22-.44-.74-.38-1.36-1-1.74-1.74-.44-.86-.44-1.98-.44-4.22v-83.2c0-2.24 0-3.36.44-4.22.38-.74 1-1.36 1.74-1.74.86-.44 1.98-.44 4.22-.44h36.3c1.96 0 2.94 0 3.86.22.5.12.98.28 1.44.5v16.88c0 2.24 0 3.36.44 4.22.38.74 1 1.36 1.74 1.74.86.44 1.98.44 4.22.44h16.88c.22.46.38.94.5 1.44.22.92.22 1.9.22 3.86z" fill="#d3d6fd"/><path d="m68.26 20.26c1.38 1.38 2.06 2.06 2.56 2.88.18.28.32.56.46.86h-16.88c-2.24 0-3.36 0-4.22-.44-.74-.38-1.36-1-1.74-1.74-.44-.86-.44-1.98-.44-4.22v-16.880029c.3.14.58.28.86.459999.82.5 1.5 1.18 2.88 2.56z" />
`;function gr(e={}){return f`<svg ${D(e)} aria-hidden="false" fill="none" width="72" height="96" viewBox="0 0 72 96">${uu}</svg>`}var $t=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Ne=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},mu=(()=>{let e=[W("discord-file-attachment")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[];var pe=class extends s{static{t=this}static{let Z=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_({type:Number})],r=[_({attribute:"bytes-unit"})],p=[_()],m=[_()],F=[_()],A=[_()],C=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],$t(this,null,h,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:E=>"name"in E,get:E=>E.name,set:(E,re)=>{E.name=re}},metadata:Z},o,d),$t(this,null,g,{kind:"accessor",name:"bytes",static:!1,private:!1,access:{has:E=>"bytes"in E,get:E=>E.bytes,set:(E,re)=>{E.bytes=re}},metadata:Z},u,l),$t(this,null,r,{kind:"accessor",name:"bytesUnit",static:!1,private:!1,access:{has:E=>"bytesUnit"in E,get:E=>E.bytesUnit,set:(E,re)=>{E.bytesUnit=re}},metadata:Z},b,v),$t(this,null,p,{kind:"accessor",name:"href",static:!1,private:!1,access:{has:E=>"href"in E,get:E=>E.href,set:(E,re)=>{E.href=re}},metadata:Z},c,n),$t(this,null,m,{kind:"accessor",name:"rel",static:!1,private:!1,access:{has:E=>"rel"in E,get:E=>E.rel,set:(E,re)=>{E.rel=re}},metadata:Z},T,j),$t(this,null,F,{kind:"accessor",name:"target",static:!1,private:!1,access:{has:E=>"target"in E,get:E=>E.target,set:(E,re)=>{E.target=re}},metadata:Z},x,y),$t(this,null,A,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:E=>"type"in E,get:E=>E.type,set:(E,re)=>{E.type=re}},metadata:Z},L,k),$t(this,null,C,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:E=>"lightTheme"in E,get:E=>E.lightTheme,set:(E,re)=>{E.lightTheme=re}},metadata:Z},R,ae),$t(null,i={value:t},e,{kind:"class",name:t.name,metadata:Z},null,a),pe=t=i.value,Z&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:Z})}static styles=U`
		:host {
			display: grid;
			height: -moz-fit-content;
			height: fit-content;
			grid-auto-flow: row;
			grid-row-gap: 0.25rem;
			grid-template-columns: repeat(auto-fill, minmax(100%, 1fr));
			text-indent: 0;
			min-height: 0;
			min-width: 0;
			padding-top: 0.125rem;
			padding-bottom: 0.125rem;
			position: relative;
		}

		:host > * {
			justify-self: start;
			align-self: start;
		}

		.discord-file-attachment-non-visual-media-item-container:hover .discord-button-download-attachment {
			display: block !important;
		}

		.discord-button-download-attachment {
			display: none;
			position: absolute;
			top: -8px;
			right: -8px;
			border-radius: 5px;
			outline: color-mix(in oklab, hsl(220 calc(1 * 6.5%) 18% / 1) 100%, black 0%);
			background-color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
		}

		.discord-link-download-attachment {
			color: color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%);
			display: flex;
		}

		.discord-icon-download {
			padding: 6px;
		}

		.discord-file-attachment-non-visual-media-item-container {
			margin-top: 8px;
			max-width: 100%;
			display: flex;
			flex-direction: column;
			position: relative;
		}

		.discord-file-attachment-non-visual-media-item {
			width: -moz-fit-content;
			width: fit-content;
			max-width: 100%;
		}

		.discord-file-attachment-mosaic-item-media {
			position: relative;
			max-height: inherit;
			border-radius: 2px;
			width: 100%;
			align-items: center;
			display: flex;
			flex-flow: row nowrap;
			max-width: 100%;
			height: 100%;
		}

		.discord-file-attachment-mosaic-style {
			padding: 16px;
			border-radius: 8px;
			width: 432px;
			max-width: 100%;
			flex: auto;
			border-color: #202020;
			background-color: #282828;

			align-items: center;
			flex-direction: row;
			display: flex;
			box-sizing: border-box;
			letter-spacing: 0;
			border: 1px solid transparent;
		}

		.discord-file-attachment-light-theme.discord-file-attachment-mosaic-style {
			border-color: #f3f3f3;
			background-color: #f9f9f9;
		}

		.discord-file-attachment-icon {
			width: 30px;
			height: 40px;
			margin-right: 8px;
			flex-shrink: 0;
		}

		.discord-file-attachment-inner {
			flex: 1;
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
		}

		.discord-file-attachment-filename-link-wrapper {
			color: #00aff4;
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
		}

		.discord-file-attachment-metadata {
			line-height: 16px;
			font-size: 12px;
			font-weight: 400;
			color: hsl(223 calc(1 * 5.8%) 52.9% / 1);
			margin-right: 8px;
		}
	`;#e=Ne(this,o,void 0);get name(){return this.#e}set name(Z){this.#e=Z}#t=(Ne(this,d),Ne(this,u,void 0));get bytes(){return this.#t}set bytes(Z){this.#t=Z}#i=(Ne(this,l),Ne(this,b,void 0));get bytesUnit(){return this.#i}set bytesUnit(Z){this.#i=Z}#a=(Ne(this,v),Ne(this,c,void 0));get href(){return this.#a}set href(Z){this.#a=Z}#s=(Ne(this,n),Ne(this,T,void 0));get rel(){return this.#s}set rel(Z){this.#s=Z}#r=(Ne(this,j),Ne(this,x,void 0));get target(){return this.#r}set target(Z){this.#r=Z}#o=(Ne(this,y),Ne(this,L,void 0));get type(){return this.#o}set type(Z){this.#o=Z}#l=(Ne(this,k),Ne(this,R,!1));get lightTheme(){return this.#l}set lightTheme(Z){this.#l=Z}render(){return f`<div class="discord-file-attachment-non-visual-media-item-container">
			<div class="discord-file-attachment-non-visual-media-item">
				<div class="discord-file-attachment-mosaic-item-media">
					<div class=${me({"discord-file-attachment-mosaic-style":!0,"discord-file-attachment-light-theme":this.lightTheme})}>
						${gr({class:"discord-file-attachment-icon",alt:"Attachment file type: unknown",title:"unknown"})}
						<div class="discord-file-attachment-inner">
							<div class="discord-file-attachment-filename-link-wrapper">
								<discord-link
									href=${Y(this.href)}
									rel=${Y(this.rel)}
									target=${Y(this.target)}
									type=${Y(this.type)}
								>
									${this.name}
								</discord-link>
							</div>
							<div class="discord-file-attachment-metadata">
								${this.bytes}${I(this.bytesUnit,()=>f` ${this.bytesUnit}`,()=>null)}
							</div>
						</div>
					</div>
				</div>
			</div>
			<div class="discord-button-download-attachment">
				<a
					class="discord-link-download-attachment"
					aria-label="Download"
					href="${Y(this.href)}"
					rel="noreferrer noopener"
					target="_blank"
					role="button"
					tabindex="0"
				>
					${ii()}
				</a>
			</div>
		</div>`}constructor(){super(...arguments),Ne(this,ae)}static{Ne(t,a)}};return pe=t})();var Qi=(e,i,a)=>{for(let t of i)if(t[0]===e)return(0,t[1])();return a?.()};var Nl=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},br=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},fu=(()=>{let e=[W("discord-header")],i,a=[],t,s=N,h,o=[],d=[];var g=class extends s{static{t=this}static{let u=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Number,reflect:!0})],Nl(this,null,h,{kind:"accessor",name:"level",static:!1,private:!1,access:{has:l=>"level"in l,get:l=>l.level,set:(l,r)=>{l.level=r}},metadata:u},o,d),Nl(null,i={value:t},e,{kind:"class",name:t.name,metadata:u},null,a),g=t=i.value,u&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:u})}static styles=U`
		:host > * {
			margin: 16px 0 8px;
			font-weight: 700;
			line-height: 1.375em;
		}

		:host([level='1']) > h1 {
			font-size: 1.5rem;
		}

		:host([level='2']) > h2 {
			font-size: 1.25rem;
		}

		:host([level='3']) > h3 {
			font-size: 1rem;
		}

		:host([level='1']):first-child() > h1,
		:host([level='2']):first-child() > h2 {
			margin-top: 8px;
		}

		:host([level='3']):first-child() > h3 {
			margin-top: 4px;
		}
	`;#e=br(this,o,1);get level(){return this.#e}set level(u){this.#e=u}ensureLevelIsNumber(){this.level&&!Number.isNaN(this.level)&&(this.level=Number(this.level))}checkLevel(){if(this.level<1||this.level>3)throw new RangeError("The level property must be a number between 1 and 3 (inclusive)")}render(){return this.ensureLevelIsNumber(),this.checkLevel(),Qi(this.level,[[1,()=>f`<h1><slot></slot></h1>`],[2,()=>f`<h2><slot></slot></h2>`],[3,()=>f`<h3><slot></slot></h3>`]],()=>f`<slot></slot>`)}constructor(){super(...arguments),br(this,d)}static{br(t,a)}};return g=t})();var Yi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ut=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},pu=(()=>{let e=[W("discord-image-attachment")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({reflect:!0,attribute:"url"})],g=[_({type:Number,reflect:!0,attribute:"height"})],r=[_({type:Number,reflect:!0,attribute:"width"})],p=[_({reflect:!0,attribute:"alt"})],m=[_({type:Boolean,attribute:"custom-image-element"})],Yi(this,null,h,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:y=>"url"in y,get:y=>y.url,set:(y,A)=>{y.url=A}},metadata:x},o,d),Yi(this,null,g,{kind:"accessor",name:"height",static:!1,private:!1,access:{has:y=>"height"in y,get:y=>y.height,set:(y,A)=>{y.height=A}},metadata:x},u,l),Yi(this,null,r,{kind:"accessor",name:"width",static:!1,private:!1,access:{has:y=>"width"in y,get:y=>y.width,set:(y,A)=>{y.width=A}},metadata:x},b,v),Yi(this,null,p,{kind:"accessor",name:"alt",static:!1,private:!1,access:{has:y=>"alt"in y,get:y=>y.alt,set:(y,A)=>{y.alt=A}},metadata:x},c,n),Yi(this,null,m,{kind:"accessor",name:"customImageElement",static:!1,private:!1,access:{has:y=>"customImageElement"in y,get:y=>y.customImageElement,set:(y,A)=>{y.customImageElement=A}},metadata:x},T,j),Yi(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		:host {
			display: block;
			position: relative;
			-webkit-user-select: text;
			-moz-user-select: text;
			-ms-user-select: text;
			user-select: text;
			overflow: hidden;
			border-radius: 3px;
		}

		.discord-image-attachment {
			color: #dcddde;
			display: flex;
			font-size: 13px;
			line-height: 150%;
			margin-bottom: 8px;
			margin-top: 8px;
		}
	`;#e=ut(this,o,void 0);get url(){return this.#e}set url(x){this.#e=x}#t=(ut(this,d),ut(this,u,void 0));get height(){return this.#t}set height(x){this.#t=x}#i=(ut(this,l),ut(this,b,void 0));get width(){return this.#i}set width(x){this.#i=x}#a=(ut(this,v),ut(this,c,"discord image attachment"));get alt(){return this.#a}set alt(x){this.#a=x}#s=(ut(this,n),ut(this,T,!1));get customImageElement(){return this.#s}set customImageElement(x){this.#s=x}componentWillRender(){this.customImageElement||Rl(this.url)}render(){return f`
			<div class="discord-image-attachment">
				<div class="discord-image-wrapper" style="${Ye({height:`${this.height}px`,width:`${this.width}px`})}">
					${I(this.customImageElement,()=>f`<slot></slot>`,()=>f`<img
								alt=${Y(this.alt)}
								src=${Y(this.url)}
								height=${Y(this.height)}
								width=${Y(this.width)}
							/>`)}
				</div>
			</div>
		`}constructor(){super(...arguments),ut(this,j)}static{ut(t,a)}};return F=t})();var tt=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},we=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Hs=(()=>{let e=[W("discord-input-text")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[];var Me=class extends s{static{t=this}static{let V=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({reflect:!0,attribute:"type",type:String})],g=[_({reflect:!0,attribute:"required",type:Boolean})],r=[_({reflect:!0,attribute:"label",type:String})],p=[_({reflect:!0,attribute:"placeholder",type:String})],m=[_({reflect:!0,attribute:"min-length",type:Number})],F=[_({reflect:!0,attribute:"max-length",type:Number})],A=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],C=[_({type:String,reflect:!0,attribute:"default-value"})],pe=[Ie()],re=[Ie()],ne=[Ie()],$=[Ie()],tt(this,null,h,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:z=>"type"in z,get:z=>z.type,set:(z,ee)=>{z.type=ee}},metadata:V},o,d),tt(this,null,g,{kind:"accessor",name:"required",static:!1,private:!1,access:{has:z=>"required"in z,get:z=>z.required,set:(z,ee)=>{z.required=ee}},metadata:V},u,l),tt(this,null,r,{kind:"accessor",name:"label",static:!1,private:!1,access:{has:z=>"label"in z,get:z=>z.label,set:(z,ee)=>{z.label=ee}},metadata:V},b,v),tt(this,null,p,{kind:"accessor",name:"placeholder",static:!1,private:!1,access:{has:z=>"placeholder"in z,get:z=>z.placeholder,set:(z,ee)=>{z.placeholder=ee}},metadata:V},c,n),tt(this,null,m,{kind:"accessor",name:"minLength",static:!1,private:!1,access:{has:z=>"minLength"in z,get:z=>z.minLength,set:(z,ee)=>{z.minLength=ee}},metadata:V},T,j),tt(this,null,F,{kind:"accessor",name:"maxLength",static:!1,private:!1,access:{has:z=>"maxLength"in z,get:z=>z.maxLength,set:(z,ee)=>{z.maxLength=ee}},metadata:V},x,y),tt(this,null,A,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:z=>"lightTheme"in z,get:z=>z.lightTheme,set:(z,ee)=>{z.lightTheme=ee}},metadata:V},L,k),tt(this,null,C,{kind:"accessor",name:"defaultValue",static:!1,private:!1,access:{has:z=>"defaultValue"in z,get:z=>z.defaultValue,set:(z,ee)=>{z.defaultValue=ee}},metadata:V},R,ae),tt(this,null,pe,{kind:"accessor",name:"value",static:!1,private:!1,access:{has:z=>"value"in z,get:z=>z.value,set:(z,ee)=>{z.value=ee}},metadata:V},Z,E),tt(this,null,re,{kind:"accessor",name:"hasWarning",static:!1,private:!1,access:{has:z=>"hasWarning"in z,get:z=>z.hasWarning,set:(z,ee)=>{z.hasWarning=ee}},metadata:V},X,G),tt(this,null,ne,{kind:"accessor",name:"calculatedMaxLength",static:!1,private:!1,access:{has:z=>"calculatedMaxLength"in z,get:z=>z.calculatedMaxLength,set:(z,ee)=>{z.calculatedMaxLength=ee}},metadata:V},B,w),tt(this,null,$,{kind:"accessor",name:"calculatedCharactersCount",static:!1,private:!1,access:{has:z=>"calculatedCharactersCount"in z,get:z=>z.calculatedCharactersCount,set:(z,ee)=>{z.calculatedCharactersCount=ee}},metadata:V},P,he),tt(null,i={value:t},e,{kind:"class",name:t.name,metadata:V},null,a),Me=t=i.value,V&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:V})}static styles=U`
		.discord-input-text {
			width: 100%;
			margin-bottom: 1em;
		}

		.discord-label-input-text {
			margin-bottom: 8px;
			font-size: 12px;
			line-height: 1.3333333333333333;
			font-weight: 700;
			text-transform: uppercase;
			letter-spacing: 0.02em;
			color: color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%);
		}

		.discord-text-input-warning-length {
			display: flex;
			align-items: center;
			font-size: 12px;
			line-height: 1.3333333333333333;
			font-weight: 700;
			text-transform: normal !important;
			letter-spacing: 0.02em;
			color: #b0b5bc;
			gap: 3px;
		}

		.discord-text-input-warning-error-text {
			font-size: 12px;
			font-weight: 500;
			font-style: italic;
			text-transform: none;
		}

		.discord-text-input-warning-bottom-error-text {
			font-size: 12px;
			line-height: 1.3333333333333333;
			font-weight: 400;
		}

		.discord-text-input-required {
			padding-left: 4px;
			color: hsl(359 calc(1 * 87.3%) 59.8% / 1);
		}

		.discord-text-input-container {
			width: 100%;
			display: flex;
			flex-direction: column;
			position: relative;
		}

		.discord-text-input-paragraph {
			width: 100%;
			resize: none;
			box-sizing: border-box;
			height: 83px;
			padding: 8px 38.92px 8px 8px;
			border-radius: 3px;
			border: medium;
			background-color: #1e1f22;
			color: #b0b5bc;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
		}

		.discord-text-input-short {
			width: 100%;
			resize: none;
			box-sizing: border-box;
			height: 40px;
			padding: 8px 38.92px 8px 8px;
			border-radius: 3px;
			border: medium;
			background-color: #1e1f22;
			color: #b0b5bc;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
		}

		input,
		textarea,
		::placeholder {
			font-weight: 400;
			font-size: 16px;
			color: #b0b5bc;
			opacity: 0.8;
		}

		.discord-text-input-paragraph::-webkit-scrollbar {
			width: 8px;
			margin-right: 5px;
			background-color: transparent;
		}

		.discord-text-input-paragraph::-webkit-scrollbar-track {
			background-color: rgba(255, 255, 255, 0.2);
			margin-right: 1em auto;
			border-radius: 10px;
		}

		.discord-text-input-paragraph::-webkit-scrollbar-thumb {
			border-radius: 10px;
			background-color: rgba(0, 0, 0, 0.5);
			margin-right: 1em auto;
		}

		.discord-text-input-textarea-max-length {
			font-size: small;
			position: absolute;
			display: flex;
			color: #b0b5bc;
			right: 0;
			bottom: 0;
			padding-right: 16px;
		}

		:host .discord-text-input-warning-length * {
			color: color-mix(in oklab, hsl(358 calc(1 * 92.9%) 72.4% / 1) 100%, black 0%) !important;
		}

		:host([light-theme]) .discord-text-input-warning-length * {
			color: color-mix(in oklab, hsl(360 calc(1 * 60.2%) 39.4% / 1) 100%, black 0%) !important;
		}

		:host([light-theme]) .discord-text-input-short,
		:host([light-theme]) .discord-label-input-text {
			color: color-mix(in oklab, hsl(228 calc(1 * 6%) 32.5% / 1) 100%, black 0%);
		}

		:host([light-theme]) .discord-text-input-paragraph,
		:host([light-theme]) .discord-text-input-short {
			background-color: rgb(253, 253, 253);
			border: 1px solid #b0b5bc;
		}

		:host([light-theme]) input,
		:host([light-theme]) textarea,
		:host([light-theme]) ::placeholder {
			font-weight: 400;
			font-size: 16px;
			color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
			opacity: 0.8;
		}

		.discord-text-input-message-needed-input,
		.discord-text-input-message-needed-min-length {
			background-color: white;
			position: absolute;
			align-items: center;
			gap: 5px;
			left: 50%;
			transform: translateX(-50%);
			opacity: 0;
			display: none;
			transition: 0.5s;
			color: black;
			border-radius: 5px;
			text-align: center;
			font-family: system-ui;
			pointer-events: none;
			padding: 10px;
			min-width: 50%;
			border: black solid 1px;
			z-index: 25;
		}

		.discord-text-input-message-needed-input::after,
		.discord-text-input-message-needed-min-length::after {
			content: '';
			position: absolute;
			bottom: 100%; /* Positions the arrow above the div */
			left: 0;
			transform: translateX(50%);
			border-width: 10px !important; /* Arrow size */
			border-style: solid !important;
			border-color: transparent transparent white transparent !important; /* Arrow pointing up */
		}

		:host([light-theme]) .discord-text-input-message-needed-input::after,
		:host([light-theme]) .discord-text-input-message-needed-min-length::after {
			border-color: transparent transparent #bfbfbf transparent !important; /* Arrow pointing up */
		}

		.discord-text-input-message-needed-min-length::after {
			transform: translate(500%);
		}

		.discord-text-input-message-needed-min-length {
			left: 50% !important;
			width: max-content;
		}

		.icon {
			width: 25px;
			height: 25px;
			background-color: darkorange;
			border-radius: 5px;
			position: relative;
			display: flex;
			justify-content: center;
			align-items: center;
			color: white;
			font-weight: bold;
			font-size: 18px;
			line-height: 1;
			text-align: center;
		}

		.exclamation {
			display: flex;
			flex-direction: column;
			align-items: center;
			line-height: 1;
		}
	`;#e=we(this,o,"paragraph");get type(){return this.#e}set type(V){this.#e=V}#t=(we(this,d),we(this,u,!1));get required(){return this.#t}set required(V){this.#t=V}#i=(we(this,l),we(this,b,void 0));get label(){return this.#i}set label(V){this.#i=V}#a=(we(this,v),we(this,c,void 0));get placeholder(){return this.#a}set placeholder(V){this.#a=V}#s=(we(this,n),we(this,T,0));get minLength(){return this.#s}set minLength(V){this.#s=V}#r=(we(this,j),we(this,x,4e3));get maxLength(){return this.#r}set maxLength(V){this.#r=V}#o=(we(this,y),we(this,L,!1));get lightTheme(){return this.#o}set lightTheme(V){this.#o=V}#l=(we(this,k),we(this,R,""));get defaultValue(){return this.#l}set defaultValue(V){this.#l=V}#n=(we(this,ae),we(this,Z,""));get value(){return this.#n}set value(V){this.#n=V}#d=(we(this,E),we(this,X,!1));get hasWarning(){return this.#d}set hasWarning(V){this.#d=V}#c=(we(this,G),we(this,B,null));get calculatedMaxLength(){return this.#c}set calculatedMaxLength(V){this.#c=V}#h=(we(this,w),we(this,P,0));get calculatedCharactersCount(){return this.#h}set calculatedCharactersCount(V){this.#h=V}connectedCallback(){super.connectedCallback(),this.defaultValue&&(this.value=this.defaultValue,this.calculatedCharactersCount=this.value.length)}resetState(){this.hasWarning=!1,this.calculatedMaxLength=null,this.calculatedCharactersCount=0,this.defaultValue?this.value=this.defaultValue:this.value=""}render(){return this.checkNeededArgument(),this.checkType(),f`
			<div class="discord-input-text">
				<div class=${me({"discord-text-input-warning-length":this.hasWarning})}>
					<h2 class="discord-label-input-text">
						${this.label.slice(0,45)}${I(this.required&&!this.hasWarning,()=>f`<span class="discord-text-input-required">*</span>`)}
					</h2>
					${I(this.hasWarning,()=>f`<span class="discord-text-input-warning-length discord-text-input-warning-error-text">
								- Must be between ${this.minLength} and ${this.maxLength} in length.</span
							>`)}
				</div>
				<div class="discord-text-input-container">
					${I(this.type==="paragraph",()=>f`
							<div class="discord-text-input-container">
								<textarea
									@input=${V=>this.handleInputChange(V)}
									.required=${this.required}
									.value=${this.value}
									class="discord-text-input-paragraph"
									type="text"
									minlength="${this.minLength}"
									maxlength="${this.maxLength}"
									placeholder="${Y(this.placeholder)}"
									rows="3"
								></textarea>
								<div class="discord-text-input-textarea-max-length">
									<span
										>${I(this.valueIsNotNullOrUndefined(this.calculatedMaxLength),()=>this.calculatedMaxLength,()=>I(this.value,()=>this.maxLength-this.value.length,()=>this.maxLength))}</span
									>
								</div>
							</div>
						`)}
					${I(this.type==="short",()=>f`<input
								@input=${V=>this.handleInputChange(V)}
								.required=${this.required}
								.value=${this.value}
								class="discord-text-input-short"
								type="text"
								minlength="${this.minLength}"
								maxlength="${this.maxLength}"
								placeholder="${Y(this.placeholder)}"
								rows="3"
							/>`)}
				</div>
				${I(this.required,()=>f`
						<div class="discord-text-input-message-needed-input">
							<div class="icon">
								<div class="exclamation">!</div>
							</div>
							<span>Please fill out this field.</span>
						</div>
					`)}
				${I(this.valueIsNotNullOrUndefined(this.minLength),()=>f`
						<div class="discord-text-input-message-needed-min-length">
							<div class="icon">
								<div class="exclamation">!</div>
							</div>
							<span
								>Increase this text to ${this.minLength} characters or more. You are currently using ${this.calculatedCharactersCount}
								characters</span
							>
						</div>
					`)}
				<div class=${me({"discord-text-input-warning-length":this.hasWarning})}>
					<h2 class="discord-text-input-warning-length">
						${I(this.hasWarning&&this.valueIsNotNullOrUndefined(this.minLength),()=>f`<span class="discord-text-input-warning-bottom-error-text"
									>Must be ${this.minLength} characters or more in length.</span
								>`)}
					</h2>
				</div>
			</div>
		`}validInputTextTypes=(we(this,he),new Set(["short","paragraph"]));checkNeededArgument(){if(this.label){if(!this.type)throw new Pe("Type is required to input text")}else throw new Pe("Label is required to input text")}checkType(){if(typeof this.type!="string")throw new TypeError("DiscordInputText `type` prop must be a string.");if(!this.validInputTextTypes.has(this.type))throw new RangeError("DiscordInputText `type` prop must be one of: 'short', 'paragraph'")}valueIsNotNullOrUndefined(V){return V!=null}handleInputChange(V){let z=V?.target;if(this.value=z instanceof HTMLTextAreaElement||z instanceof HTMLInputElement?z.value:"",z instanceof HTMLTextAreaElement||z instanceof HTMLInputElement){let q=z.value.length;q===0&&this.minLength===0&&this.valueIsNotNullOrUndefined(this.maxLength)&&this.required?this.hasWarning=!0:this.hasWarning=q<this.minLength,this.calculatedMaxLength=this.maxLength-q,this.calculatedCharactersCount=q}let ee=this.shadowRoot?.querySelector("div.discord-text-input-message-needed-input"),se=this.shadowRoot?.querySelector("div.discord-text-input-message-needed-min-length");z.value.length>=this.minLength&&se instanceof HTMLDivElement&&se.style.display&&(se.style.opacity="0",globalThis.setTimeout(()=>{se.style.display=""},1e3)),ee instanceof HTMLDivElement&&ee.style.display&&(ee.style.opacity="0",globalThis.setTimeout(()=>{ee.style.display=""},1e3))}static{we(t,a)}};return Me=t})();var vu=S`
<path
	fill="currentColor"
	fill-rule="evenodd"
	d="m16 7.6c0 .79-1.28 1.38-1.52 2.09s.44 2 0 2.59-1.84.35-2.46.8-.79 1.84-1.54 2.09-1.67-.8-2.47-.8-1.75 1-2.47.8-.92-1.64-1.54-2.09-2-.18-2.46-.8.23-1.84 0-2.59-1.54-1.3-1.54-2.09 1.28-1.38 1.52-2.09-.44-2 0-2.59 1.85-.35 2.48-.8.78-1.84 1.53-2.12 1.67.83 2.47.83 1.75-1 2.47-.8.91 1.64 1.53 2.09 2 .18 2.46.8-.23 1.84 0 2.59 1.54 1.3 1.54 2.09z"
/>
`;function _r(e){return f`<svg ${D(e)} class="discord-guild-badge" aria-hidden="false" width="16" height="16" viewBox="0 0 16 15.2">
		${vu}
	</svg>`}var gu=S`
	<path
		d="M10.5906 6.39993L9.19223 7.29993C8.99246 7.39993 8.89258 7.39993 8.69281 7.29993C8.59293 7.19993 8.39317 7.09993 8.29328 6.99993C7.89375 6.89993 7.5941 6.99993 7.29445 7.19993L6.79504 7.49993L4.29797 9.19993C3.69867 9.49993 2.99949 9.39993 2.69984 8.79993C2.30031 8.29993 2.50008 7.59993 2.99949 7.19993L5.99598 5.19993C6.79504 4.69993 7.79387 4.49993 8.69281 4.69993C9.49188 4.89993 10.0912 5.29993 10.5906 5.89993C10.7904 6.09993 10.6905 6.29993 10.5906 6.39993Z"
		fill="currentColor"
	/>
	<path
		d="M13.4871 7.79985C13.4871 8.19985 13.2874 8.59985 12.9877 8.79985L9.89135 10.7999C9.29206 11.1999 8.69276 11.3999 7.99358 11.3999C7.69393 11.3999 7.49417 11.3999 7.19452 11.2999C6.39545 11.0999 5.79616 10.6999 5.29674 10.0999C5.19686 9.89985 5.29674 9.69985 5.39663 9.59985L6.79499 8.69985C6.89487 8.59985 7.09463 8.59985 7.19452 8.69985C7.39428 8.79985 7.59405 8.89985 7.69393 8.99985C8.09346 8.99985 8.39311 8.99985 8.69276 8.79985L9.39194 8.39985L11.3896 6.99985L11.6892 6.79985C12.1887 6.49985 12.9877 6.59985 13.2874 7.09985C13.4871 7.39985 13.4871 7.59985 13.4871 7.79985Z"
		fill="currentColor"
	/>
`;function yr(e={}){return f`<svg ${D(e)} class="partner-badge-overlay" aria-hidden="false" width="16" height="16" viewBox="0 0 16 16">
		${gu}
	</svg>`}var bu=S`
	<path d="M7.4,11.17,4,8.62,5,7.26l2,1.53L10.64,4l1.36,1Z" fill="currentColor" />
`;function xr(e={}){return f`<svg ${D(e)} class="verified-badge-overlay" aria-hidden="false" width="16" height="16" viewBox="0 0 16 15.2">
		${bu}
	</svg>`}var mt=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Se=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},_u=(()=>{let e=[W("discord-invite")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[];var ne=class extends s{static{t=this}static{let B=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_()],p=[_({type:Number})],m=[_({type:Number})],F=[_({type:Boolean})],A=[_({type:Boolean})],C=[_({attribute:"invite-title"})],pe=[_({attribute:"join-btn"})],re=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],mt(this,null,h,{kind:"accessor",name:"icon",static:!1,private:!1,access:{has:w=>"icon"in w,get:w=>w.icon,set:(w,$)=>{w.icon=$}},metadata:B},o,d),mt(this,null,g,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:w=>"name"in w,get:w=>w.name,set:(w,$)=>{w.name=$}},metadata:B},u,l),mt(this,null,r,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:w=>"url"in w,get:w=>w.url,set:(w,$)=>{w.url=$}},metadata:B},b,v),mt(this,null,p,{kind:"accessor",name:"online",static:!1,private:!1,access:{has:w=>"online"in w,get:w=>w.online,set:(w,$)=>{w.online=$}},metadata:B},c,n),mt(this,null,m,{kind:"accessor",name:"members",static:!1,private:!1,access:{has:w=>"members"in w,get:w=>w.members,set:(w,$)=>{w.members=$}},metadata:B},T,j),mt(this,null,F,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:w=>"verified"in w,get:w=>w.verified,set:(w,$)=>{w.verified=$}},metadata:B},x,y),mt(this,null,A,{kind:"accessor",name:"partnered",static:!1,private:!1,access:{has:w=>"partnered"in w,get:w=>w.partnered,set:(w,$)=>{w.partnered=$}},metadata:B},L,k),mt(this,null,C,{kind:"accessor",name:"inviteTitle",static:!1,private:!1,access:{has:w=>"inviteTitle"in w,get:w=>w.inviteTitle,set:(w,$)=>{w.inviteTitle=$}},metadata:B},R,ae),mt(this,null,pe,{kind:"accessor",name:"joinBtn",static:!1,private:!1,access:{has:w=>"joinBtn"in w,get:w=>w.joinBtn,set:(w,$)=>{w.joinBtn=$}},metadata:B},Z,E),mt(this,null,re,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:w=>"lightTheme"in w,get:w=>w.lightTheme,set:(w,$)=>{w.lightTheme=$}},metadata:B},X,G),mt(null,i={value:t},e,{kind:"class",name:t.name,metadata:B},null,a),ne=t=i.value,B&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:B})}static styles=U`
		:host {
			background-color: #2f3136;
			border-radius: 4px;
			padding: 16px;
			max-width: 432px;
			min-width: 160px;
			width: 100%;
			box-sizing: border-box;
			display: flex;
			flex-direction: column;
		}

		:host([light-theme]) {
			background-color: #f2f3f5;
		}

		:host .discord-invite-header {
			font-weight: 700;
			font-size: 12px;
			line-height: 16px;
			margin-bottom: 12px;
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
			text-transform: uppercase;
			color: #b9bbbe;
		}

		:host([light-theme]) .discord-invite-header {
			color: #4f5660;
		}

		:host .discord-invite-root {
			display: flex;
			flex-flow: row wrap;
			gap: 16px;
		}

		:host .discord-invite-icon {
			background-color: #36393f;
			border-radius: 15px;
			margin-right: 16px;
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			width: 50px;
			height: 50px;
		}

		:host([light-theme]) .discord-invite-icon {
			background-color: #fff;
		}

		:host .discord-invite-info {
			font-family: 'gg sans', 'Noto Sans', WhitneyMedium, Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
			display: flex;
			flex: 1000 0 auto;
			align-items: center;
			max-width: 100%;
			display: flex;
		}

		.discord-invite-info-text-ellipsis {
			overflow: hidden;
			text-overflow: ellipsis;
		}

		:host .discord-invite-title {
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
			margin-bottom: 2px;
			color: white;
			font-size: 16px;
			line-height: 20px;
			font-weight: 700;
			display: flex;
			flex-direction: row;
		}

		:host([light-theme]) .discord-invite-title {
			color: #060607;
		}

		:host .discord-invite-name {
			flex: 1 1 auto;
			overflow: hidden;
			text-overflow: ellipsis;
			white-space: nowrap;
		}

		:host .discord-invite-counts {
			display: flex;
			align-items: center;
			flex-wrap: wrap;
			font-size: 14px;
			font-weight: 600;
			text-overflow: ellipsis;
			overflow: hidden;
			color: #b9bbbe;
			line-height: 16px;
		}

		:host .discord-invite-counts-info {
			text-overflow: ellipsis;
			overflow: hidden;
			display: flex;
			align-items: center;
		}

		:host .discord-invite-status {
			display: block;
			margin-right: 4px;
			width: 8px;
			height: 8px;
			border-radius: 50%;
			background-color: #747f8d;
		}

		:host .discord-invite-status-online {
			background-color: #3ba55d;
		}

		:host .discord-invite-count {
			-webkit-box-flex: 0;
			-ms-flex: 0 1 auto;
			flex: 0 1 auto;
			margin-right: 8px;
			color: #b9bbbe;
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
		}

		:host .discord-invite-join {
			display: flex;
			justify-content: center;
			align-items: center;
			height: 40px;
			padding: 0 20px;
			align-self: center;
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			line-height: 20px;
			border-radius: 3px;
			font-size: 14px;
			font-weight: 600;
			color: white !important;
			background-color: #3ba55d;
			-webkit-transition: background-color 0.17s ease;
			transition: background-color 0.17s ease;
			text-decoration: none;
			box-sizing: border-box;
			flex: 1 0 auto;
		}

		:host .discord-invite-join:hover {
			background-color: #2d7d46;
		}

		:host .discord-invite-badge {
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			margin-right: 8px;
			width: 16px;
			height: 16px;
			align-self: center;
			position: relative;
		}

		:host .discord-invite-badge-verified {
			color: #3ba55d;
		}

		:host .discord-invite-badge-partnered {
			color: #5865f2;
		}

		:host .discord-invite-badge-container {
			position: absolute;
			top: -0.05px;
			left: 0.05px;
			right: 0;
			bottom: 0;
			display: flex;
			align-items: center;
			justify-content: center;
			pointer-events: none;
			color: white;
		}

		:host([light-theme]) .discord-invite-counts,
		:host([light-theme]) .discord-invite-count {
			color: #4f5660;
		}
	`;#e=Se(this,o,na.blue);get icon(){return this.#e}set icon(B){this.#e=B}#t=(Se(this,d),Se(this,u,"Discord Server"));get name(){return this.#t}set name(B){this.#t=B}#i=(Se(this,l),Se(this,b,void 0));get url(){return this.#i}set url(B){this.#i=B}#a=(Se(this,v),Se(this,c,0));get online(){return this.#a}set online(B){this.#a=B}#s=(Se(this,n),Se(this,T,0));get members(){return this.#s}set members(B){this.#s=B}#r=(Se(this,j),Se(this,x,!1));get verified(){return this.#r}set verified(B){this.#r=B}#o=(Se(this,y),Se(this,L,!1));get partnered(){return this.#o}set partnered(B){this.#o=B}#l=(Se(this,k),Se(this,R,"You've been invited to join a server"));get inviteTitle(){return this.#l}set inviteTitle(B){this.#l=B}#n=(Se(this,ae),Se(this,Z,"Join"));get joinBtn(){return this.#n}set joinBtn(B){this.#n=B}#d=(Se(this,E),Se(this,X,!1));get lightTheme(){return this.#d}set lightTheme(B){this.#d=B}render(){return f`<div class="discord-invite-header">${this.inviteTitle}</div>
			<div class="discord-invite-root">
				<div class="discord-invite-info">
					<img class="discord-invite-icon" src=${Y(this.icon)} alt=${Y(this.name)} />
					<div class="discord-invite-info-text-ellipsis">
						<div class="discord-invite-title">
							${I(this.verified&&!this.partnered||!this.verified&&this.partnered,()=>f`<div class="discord-invite-badge">
										${_r({"aria-label":this.partnered?"Discord Partner":"Verified",class:`discord-invite-badge-${this.partnered?"partnered":"verified"}`})}
										<div class="discord-invite-badge-container">
											${this.partnered?yr():xr()}
										</div>
									</div>`)}
							<span class="discord-invite-name">${this.name}</span>
						</div>
						<div class="discord-invite-counts">
							<div class="discord-invite-counts-info">
								<i class="discord-invite-status discord-invite-status-online"></i>
								<span class="discord-invite-count">${this.online.toLocaleString()} Online</span>
							</div>
							<div class="discord-invite-counts-info">
								<i class="discord-invite-status"></i>
								<span class="discord-invite-count">${this.members.toLocaleString()} Members</span>
							</div>
						</div>
					</div>
				</div>
				<a class="discord-invite-join" href=${Y(this.url)} target="_blank" rel="noopener noreferrer">${this.joinBtn}</a>
			</div>`}constructor(){super(...arguments),Se(this,G)}static{Se(t,a)}};return ne=t})();var yu=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},xu=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},zu=(()=>{let e=[W("discord-italic")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;yu(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host > em {
			font-style: italic;
		}
	`;render(){return f`
			<em>
				<slot></slot>
			</em>
		`}static{xu(t,a)}};return h=t})();var wu=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ku=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Mu=(()=>{let e=[W("discord-list-item")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;wu(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host > li {
			margin-bottom: 4px;
		}
	`;checkParentElement(){if(this.parentElement?.tagName.toLowerCase()!=="discord-unordered-list"&&this.parentElement?.tagName.toLowerCase()!=="discord-ordered-list")throw new Pe("All <discord-list-item> components must be direct children of <discord-unordered-list> or <discord-ordered-list>.")}render(){return this.checkParentElement(),f`<li><slot></slot></li>`}static{ku(t,a)}};return h=t})();function Tu(e){return e.startsWith("#")?e.slice(1):e}function $u(e){let i=e.length===3||e.length===4,a=i?`${e.slice(0,1)}${e.slice(0,1)}`:e.slice(0,2),t=i?`${e.slice(1,2)}${e.slice(1,2)}`:e.slice(2,4),s=i?`${e.slice(2,3)}${e.slice(2,3)}`:e.slice(4,6),h=(i?`${e.slice(3,4)}${e.slice(3,4)}`:e.slice(6,8))||"ff";return{r:a,g:t,b:s,a:h}}function As(e){return Number.parseInt(e,16)}function Cu({r:e,g:i,b:a,a:t}){return{r:As(e),g:As(i),b:As(a),a:Number((As(t)/255).toFixed(2))}}function Eu(e){return typeof e=="number"||typeof e=="string"&&Number.isFinite(Number(e))}function ju(e,i){let{r:a,g:t,b:s,a:h}=e,o=Eu(i)?i:h;return`rgba(${a}, ${t}, ${s}, ${o})`}function Ls(e,i){let a=Tu(e),t=$u(a),s=Cu(t);return ju(s,i)}var Su=S`
	<path
		fill-rule="evenodd"
		clip-rule="evenodd"
		fill="currentColor"
		d="M18.5 23c.88 0 1.7-.25 2.4-.69l1.4 1.4a1 1 0 0 0 1.4-1.42l-1.39-1.4A4.5 4.5 0 1 0 18.5 23Zm0-2a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5Z"
	/>
	<path
		fill="currentColor"
		d="M3 3a1 1 0 0 0 0 2h18a1 1 0 1 0 0-2H3ZM2 8a1 1 0 0 1 1-1h18a1 1 0 1 1 0 2H3a1 1 0 0 1-1-1ZM3 11a1 1 0 1 0 0 2h11a1 1 0 1 0 0-2H3ZM2 16a1 1 0 0 1 1-1h8a1 1 0 1 1 0 2H3a1 1 0 0 1-1-1ZM3 19a1 1 0 1 0 0 2h8a1 1 0 1 0 0-2H3Z"
	/>
`;function zr(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-label="Browse Channels"
		aria-hidden="false"
		role="img"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Su}
	</svg>`}var Du=S`
	<path
		fill="currentColor"
		d="M21.487 5.126L12.487 0.126C12.184 -0.042 11.818 -0.042 11.515 0.126L2.51498 5.126C2.19798 5.302 2.00098 5.636 2.00098 5.999C2.00098 6.693 2.11498 22.999 12.001 22.999C21.887 22.999 22.001 6.693 22.001 5.999C22.001 5.636 21.804 5.302 21.487 5.126ZM12.001 5.999C13.382 5.999 14.501 7.118 14.501 8.499C14.501 9.88 13.382 10.999 12.001 10.999C10.62 10.999 9.50098 9.88 9.50098 8.499C9.50098 7.118 10.62 5.999 12.001 5.999ZM8.25098 16C8.25098 13.699 9.69998 12.25 12.001 12.25C14.302 12.25 15.751 13.699 15.751 16H8.25098Z"
	/>
`;function wr(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-label="Customise Community"
		aria-hidden="false"
		role="img"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Du}
	</svg>`}var Hu=S`
	<path
		d="M11 3a1 1 0 1 1 2 0v2h5.75c.16 0 .3.07.4.2l2.63 3.5a.5.5 0 0 1 0 .6l-2.63 3.5a.5.5 0 0 1-.4.2H13v5h2a2 2 0 0 1 2 2v1a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1v-1c0-1.1.9-2 2-2h2v-5H2.8a.5.5 0 0 1-.44-.72L3.9 9.22a.5.5 0 0 0 0-.44L2.36 5.72A.5.5 0 0 1 2.81 5H11V3Z"
		fill="currentColor"
	/>
`;function kr(e={}){return f`<svg
		${D(e)}
		class="discord-mention-icon"
		aria-label="Server Guide"
		aria-hidden="false"
		role="img"
		width="24"
		height="24"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Hu}
	</svg>`}var ka=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Ct=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Au=(()=>{let e=[W("discord-mention")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[];var m=class extends s{static{t=this}static{let T=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean,reflect:!0})],g=[_({reflect:!0})],r=[_({reflect:!0})],p=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],ka(this,null,h,{kind:"accessor",name:"highlight",static:!1,private:!1,access:{has:j=>"highlight"in j,get:j=>j.highlight,set:(j,F)=>{j.highlight=F}},metadata:T},o,d),ka(this,null,g,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:j=>"type"in j,get:j=>j.type,set:(j,F)=>{j.type=F}},metadata:T},u,l),ka(this,null,r,{kind:"accessor",name:"color",static:!1,private:!1,access:{has:j=>"color"in j,get:j=>j.color,set:(j,F)=>{j.color=F}},metadata:T},b,v),ka(this,null,p,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:j=>"lightTheme"in j,get:j=>j.lightTheme,set:(j,F)=>{j.lightTheme=F}},metadata:T},c,n),ka(null,i={value:t},e,{kind:"class",name:t.name,metadata:T},null,a),m=t=i.value,T&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:T})}static styles=U`
		:host {
			color: #e3e7f8;
			background-color: hsla(235, 85.6%, 64.7%, 0.3);
			font-weight: 500;
			padding: 0 2px;
			border-radius: 3px;
			unicode-bidi: -moz-plaintext;
			unicode-bidi: plaintext;
			-webkit-transition:
				background-color 50ms ease-out,
				color 50ms ease-out;
			transition:
				background-color 50ms ease-out,
				color 50ms ease-out;
			cursor: pointer;
		}

		:host([type='role']) {
			background-color: rgba(#e3e7f8, 0.1);
		}

		:host([type='channel']) {
			position: relative;
		}

		:host([type='voice']),
		:host([type='locked']),
		:host([type='thread']),
		:host([type='forum']) {
			position: relative;
		}

		:host(:hover) {
			color: #fff;
			background-color: hsl(235, 85.6%, 64.7%);
		}

		:host([highlight][type='user']:hover) {
			text-decoration: underline;
			text-underline-offset: 1px;
		}

		:host([light-theme]) {
			color: #5865f2;
			background-color: hsla(235, 85.6%, 64.7%, 0.15);
		}

		:host([light-theme]:hover) {
			color: #ffffff;
			background-color: hsl(235, 85.6%, 64.7%);
		}

		.discord-mention-icon {
			width: 1rem;
			height: 1rem;
			margin-right: 4px;
			vertical-align: middle;
			margin-bottom: 0.2rem;
		}

		.no-wrap {
			white-space: nowrap;
		}
	`;#e=Ct(this,o,!1);get highlight(){return this.#e}set highlight(T){this.#e=T}#t=(Ct(this,d),Ct(this,u,"user"));get type(){return this.#t}set type(T){this.#t=T}#i=(Ct(this,l),Ct(this,b,void 0));get color(){return this.#i}set color(T){this.#i=T}setHoverColor=(Ct(this,v),()=>{this.color&&(this.style.backgroundColor=Ls(this.color,.3))});resetHoverColor=()=>{this.color&&(this.style.backgroundColor=Ls(this.color,.1))};#a=Ct(this,c,!1);get lightTheme(){return this.#a}set lightTheme(T){this.#a=T}connectedCallback(){super.connectedCallback(),this.color&&this.type==="role"&&(this.addEventListener("mouseover",this.setHoverColor),this.addEventListener("mouseout",this.resetHoverColor))}disconnectedCallback(){this.removeEventListener("mouseover",this.setHoverColor),this.removeEventListener("mouseout",this.resetHoverColor),super.disconnectedCallback()}willUpdate(){this.color&&(this.style.color=this.color,this.type==="role"&&(this.style.backgroundColor=Ls(this.color,.1)))}render(){return f`<span class="no-wrap"
				>${Qi(this.type,[["channel",()=>ca()],["user",()=>f`@`],["role",()=>f`@`],["voice",()=>ma()],["locked",()=>ua()],["thread",()=>ha()],["forum",()=>da()],["server-guide",()=>kr()],["channels-and-roles",()=>zr()],["customize-community",()=>wr()],["slash",()=>f`/`]])}</span
			><slot></slot>`}constructor(){super(...arguments),Ct(this,n)}static{Ct(t,a)}};return m=t})();var Lu=S`
 	<path 
		fill="currentColor" 
 		d="M15.56 11.77c.2-.1.44.02.44.23a4 4 0 1 1-4-4c.21 0 .33.25.23.44a2.5 2.5 0 0 0 3.32 3.32Z"
 	/>
  	<path 
		fill="currentColor" 
  		fill-rule="evenodd" 
  		d="M22.89 11.7q.105.3 0 .6C22.27 13.9 19.1 21 12 21c-7.11 0-10.27-7.11-10.89-8.7a.83.83 0 0 1 0-.6C1.73 10.1 4.9 3 12 3c7.11 0 10.27 7.11 10.89 8.7m-4.5-3.62A15.1 15.1 0 0 1 20.85 12c-.38.88-1.18 2.47-2.46 3.92C16.87 17.62 14.8 19 12 19s-4.87-1.38-6.39-3.08A15.1 15.1 0 0 1 3.15 12c.38-.88 1.18-2.47 2.46-3.92C7.13 6.38 9.2 5 12 5s4.87 1.38 6.39 3.08" 
  		clip-rule="evenodd"
  	/>
`;function Mr(e={}){return f`<svg
		${D(e)}
		class="discord-message-ephemeral-icon"
		aria-hidden="false"
		width="16"
		height="16"
		viewBox="0 0 24 24"
		xmlns="http://www.w3.org/2000/svg"
	>
		${Lu}
	</svg>`}var ke=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ce=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Ou=(()=>{let e=[W("discord-message")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[],ne,B=[],w=[],$,P=[],he=[],Me,V=[],z=[],ee,se=[],q=[],ve,jt=[],St=[],Dt,Ht=[],At=[],Lt,Ot=[],It=[],Vt,Pt=[],Rt=[],Nt,te=[],O=[],oe,xt=[],Bt=[],Qt,J=[],H=[],ue,Ea=[],Ji=[],Je,ja=[],to=[],io,ao=[],so=[];var ro=class extends s{static{t=this}static{let Q=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_()],p=[_({type:Boolean})],m=[_({type:Boolean})],F=[_({type:Boolean,attribute:"official-app"})],A=[_({type:Boolean})],C=[_({type:Boolean})],pe=[_({type:Boolean})],re=[_({attribute:"role-color"})],ne=[_({attribute:"role-icon"})],$=[_({attribute:"role-name"})],Me=[_({attribute:"clan-icon"})],ee=[_({attribute:"clan-tag"})],ve=[_({type:Boolean,reflect:!0})],Dt=[_({type:Boolean,reflect:!0})],Lt=[_({type:String,converter:M=>Zt(M,!1,!1),attribute:!0})],Vt=[_({type:Boolean,attribute:"twenty-four"})],Nt=[_({type:Boolean,attribute:"message-body-only"})],oe=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Qt=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],ue=[ie({context:dr}),_({type:Boolean,reflect:!0,attribute:"no-background"})],Je=[_({type:Boolean,reflect:!0,attribute:"has-thread"})],io=[_({reflect:!1,attribute:"dismiss-message-clicked"})],ke(this,null,h,{kind:"accessor",name:"profile",static:!1,private:!1,access:{has:M=>"profile"in M,get:M=>M.profile,set:(M,K)=>{M.profile=K}},metadata:Q},o,d),ke(this,null,g,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:M=>"author"in M,get:M=>M.author,set:(M,K)=>{M.author=K}},metadata:Q},u,l),ke(this,null,r,{kind:"accessor",name:"avatar",static:!1,private:!1,access:{has:M=>"avatar"in M,get:M=>M.avatar,set:(M,K)=>{M.avatar=K}},metadata:Q},b,v),ke(this,null,p,{kind:"accessor",name:"bot",static:!1,private:!1,access:{has:M=>"bot"in M,get:M=>M.bot,set:(M,K)=>{M.bot=K}},metadata:Q},c,n),ke(this,null,m,{kind:"accessor",name:"server",static:!1,private:!1,access:{has:M=>"server"in M,get:M=>M.server,set:(M,K)=>{M.server=K}},metadata:Q},T,j),ke(this,null,F,{kind:"accessor",name:"officialApp",static:!1,private:!1,access:{has:M=>"officialApp"in M,get:M=>M.officialApp,set:(M,K)=>{M.officialApp=K}},metadata:Q},x,y),ke(this,null,A,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:M=>"verified"in M,get:M=>M.verified,set:(M,K)=>{M.verified=K}},metadata:Q},L,k),ke(this,null,C,{kind:"accessor",name:"op",static:!1,private:!1,access:{has:M=>"op"in M,get:M=>M.op,set:(M,K)=>{M.op=K}},metadata:Q},R,ae),ke(this,null,pe,{kind:"accessor",name:"edited",static:!1,private:!1,access:{has:M=>"edited"in M,get:M=>M.edited,set:(M,K)=>{M.edited=K}},metadata:Q},Z,E),ke(this,null,re,{kind:"accessor",name:"roleColor",static:!1,private:!1,access:{has:M=>"roleColor"in M,get:M=>M.roleColor,set:(M,K)=>{M.roleColor=K}},metadata:Q},X,G),ke(this,null,ne,{kind:"accessor",name:"roleIcon",static:!1,private:!1,access:{has:M=>"roleIcon"in M,get:M=>M.roleIcon,set:(M,K)=>{M.roleIcon=K}},metadata:Q},B,w),ke(this,null,$,{kind:"accessor",name:"roleName",static:!1,private:!1,access:{has:M=>"roleName"in M,get:M=>M.roleName,set:(M,K)=>{M.roleName=K}},metadata:Q},P,he),ke(this,null,Me,{kind:"accessor",name:"clanIcon",static:!1,private:!1,access:{has:M=>"clanIcon"in M,get:M=>M.clanIcon,set:(M,K)=>{M.clanIcon=K}},metadata:Q},V,z),ke(this,null,ee,{kind:"accessor",name:"clanTag",static:!1,private:!1,access:{has:M=>"clanTag"in M,get:M=>M.clanTag,set:(M,K)=>{M.clanTag=K}},metadata:Q},se,q),ke(this,null,ve,{kind:"accessor",name:"highlight",static:!1,private:!1,access:{has:M=>"highlight"in M,get:M=>M.highlight,set:(M,K)=>{M.highlight=K}},metadata:Q},jt,St),ke(this,null,Dt,{kind:"accessor",name:"ephemeral",static:!1,private:!1,access:{has:M=>"ephemeral"in M,get:M=>M.ephemeral,set:(M,K)=>{M.ephemeral=K}},metadata:Q},Ht,At),ke(this,null,Lt,{kind:"accessor",name:"timestamp",static:!1,private:!1,access:{has:M=>"timestamp"in M,get:M=>M.timestamp,set:(M,K)=>{M.timestamp=K}},metadata:Q},Ot,It),ke(this,null,Vt,{kind:"accessor",name:"twentyFour",static:!1,private:!1,access:{has:M=>"twentyFour"in M,get:M=>M.twentyFour,set:(M,K)=>{M.twentyFour=K}},metadata:Q},Pt,Rt),ke(this,null,Nt,{kind:"accessor",name:"messageBodyOnly",static:!1,private:!1,access:{has:M=>"messageBodyOnly"in M,get:M=>M.messageBodyOnly,set:(M,K)=>{M.messageBodyOnly=K}},metadata:Q},te,O),ke(this,null,oe,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:M=>"lightTheme"in M,get:M=>M.lightTheme,set:(M,K)=>{M.lightTheme=K}},metadata:Q},xt,Bt),ke(this,null,Qt,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:M=>"compactMode"in M,get:M=>M.compactMode,set:(M,K)=>{M.compactMode=K}},metadata:Q},J,H),ke(this,null,ue,{kind:"accessor",name:"noBackground",static:!1,private:!1,access:{has:M=>"noBackground"in M,get:M=>M.noBackground,set:(M,K)=>{M.noBackground=K}},metadata:Q},Ea,Ji),ke(this,null,Je,{kind:"accessor",name:"hasThread",static:!1,private:!1,access:{has:M=>"hasThread"in M,get:M=>M.hasThread,set:(M,K)=>{M.hasThread=K}},metadata:Q},ja,to),ke(this,null,io,{kind:"accessor",name:"dismissMessageClicked",static:!1,private:!1,access:{has:M=>"dismissMessageClicked"in M,get:M=>M.dismissMessageClicked,set:(M,K)=>{M.dismissMessageClicked=K}},metadata:Q},ao,so),ke(null,i={value:t},e,{kind:"class",name:t.name,metadata:Q},null,a),ro=t=i.value,Q&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:Q})}static styles=U`
		:host {
			color: #dcddde;
			display: flex;
			flex-direction: column;
			font-size: 0.9em;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;

			position: relative;
			word-wrap: break-word;
			-webkit-user-select: text;
			-moz-user-select: text;
			-ms-user-select: text;
			user-select: text;
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			min-height: 1.375rem;
			padding-left: 1em;
			padding-right: 48px;
			margin-top: inherit;
			margin-bottom: inherit;
			line-height: 16px;
		}

		.discord-message-inner {
			display: flex;
			position: relative;
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
		}

		.discord-message-inner-center {
			align-items: center;
		}

		:host([message-body-only]) {
			margin-top: 0px !important;
			padding-top: 0.125rem !important;
			padding-bottom: 0.0625rem !important;
		}

		:host([highlight]),
		:host([ephemeral]) {
			padding-right: 5px;
			position: relative;
		}

		:host([highlight])::before,
		:host([ephemeral])::before {
			content: '';
			position: absolute;
			display: block;
			top: 0;
			left: 0;
			bottom: 0;
			pointer-events: none;
			width: 2px;
		}

		:host([highlight]) {
			background-color: rgba(250, 166, 26, 0.1);
		}

		:host([highlight][light-theme]) {
			background-color: rgba(250, 166, 26, 0.1);
		}

		:host([highlight])::before {
			background-color: #faa61a;
		}

		:host([light-theme][highlight])::before {
			background-color: #af7615;
		}

		:host([ephemeral]) {
			background-color: rgba(88, 101, 242, 0.05);
		}

		:host([ephemeral]:hover) {
			background-color: rgba(88, 101, 242, 0.1);
		}

		:host([ephemeral])::before {
			background-color: #5865f2;
		}

		:host([light-theme]) {
			color: #2e3338;
			border-color: #eceeef;
		}

		.discord-author-avatar {
			margin-right: 16px;
			margin-top: 5px;
			min-width: 40px;
			z-index: 1;
			display: flex;
		}

		.discord-author-avatar img {
			width: 40px;
			height: 40px;
			border-radius: 50%;
			cursor: pointer;
		}

		.discord-message-timestamp {
			color: #72767d;
			font-size: 12px;
			margin-left: 3px;
		}

		.discord-message-body-only-indent {
			width: 56px;
		}

		:host(:hover) .discord-message-timestamp-hover::before {
			content: attr(datetime);
		}

		:host([light-theme]) .discord-message-timestamp {
			color: #747f8d;
		}

		.discord-message-edited {
			color: #72767d;
			font-size: 10px;
		}

		:host([light-theme]) .discord-message-edited {
			color: #99aab5;
		}

		.discord-message-content {
			width: 100%;
			line-height: 160%;
			font-weight: normal;
			padding-top: 2px;
		}

		.discord-message-body {
			font-size: 1rem;
			font-weight: 400;
			word-break: break-word;
			position: relative;
		}

		:host([light-theme]) .discord-message-timestamp,
		:host([compact-mode]) .discord-message:hover .discord-message-timestamp {
			color: #99aab5;
		}

		:host([light-theme][compact-mode]).discord-message-timestamp {
			color: #d1d9de;
		}

		:host([compact-mode]) .discord-message-timestamp {
			display: inline-block;
			width: 3.1rem;
			text-align: right;
			font-size: 0.6875rem;
			line-height: 1.375rem;
			margin-right: 0.375rem;
			margin-left: 0;
			text-indent: 0;
		}

		:host([compact-mode]) .discord-message-body {
			line-height: 1.375rem;
			padding-left: 10px;
			margin-left: -6px;
		}

		:host([compact-mode]) .discord-message-compact-indent {
			padding-left: 10px;
		}

		:host .discord-message-markup {
			font-size: 1rem;
			line-height: 1.375rem;
			word-wrap: break-word;
			user-select: text;
			font-weight: 400;
			display: inline;
		}

		:host(:hover) {
			background-color: hsl(0 calc(1 * 0%) 0.8%/0.03);
		}

		:host([highlight]:hover) {
			background-color: hsl(40 calc(1 * 86.4%) 56.9%/0.08);
		}

		:host([has-thread]):after {
			width: 2rem;
			left: 2.2rem;
			top: 4.8rem;
			border-left: 2px solid #4f545c !important;
			border-bottom: 2px solid #4f545c !important;
			border-bottom-left-radius: 8px !important;
			bottom: 29px;
			content: '';
			position: absolute;
		}

		:host([light-theme][has-Thread]):after {
			border-color: #747f8d !important;
		}

		.discord-message-ephemeral {
			margin-top: 4px;
			font-size: 12px;
			font-weight: 400;
			color: #72767d;
		}

		:host([light-theme]) .discord-message-ephemeral {
			color: #747f8d;
		}

		.discord-message-ephemeral .discord-message-ephemeral-link {
			color: #00aff4;
			font-weight: 500;
			cursor: pointer;
		}

		.discord-message-ephemeral .discord-message-ephemeral-link:hover {
			text-decoration: underline;
		}

		.discord-message-ephemeral .discord-message-ephemeral-icon {
			margin-right: 4px;
			vertical-align: text-bottom;
		}
	`;#e=ce(this,o,void 0);get profile(){return this.#e}set profile(Q){this.#e=Q}#t=(ce(this,d),ce(this,u,"User"));get author(){return this.#t}set author(Q){this.#t=Q}#i=(ce(this,l),ce(this,b,void 0));get avatar(){return this.#i}set avatar(Q){this.#i=Q}#a=(ce(this,v),ce(this,c,!1));get bot(){return this.#a}set bot(Q){this.#a=Q}#s=(ce(this,n),ce(this,T,!1));get server(){return this.#s}set server(Q){this.#s=Q}#r=(ce(this,j),ce(this,x,!1));get officialApp(){return this.#r}set officialApp(Q){this.#r=Q}#o=(ce(this,y),ce(this,L,!1));get verified(){return this.#o}set verified(Q){this.#o=Q}#l=(ce(this,k),ce(this,R,!1));get op(){return this.#l}set op(Q){this.#l=Q}#n=(ce(this,ae),ce(this,Z,!1));get edited(){return this.#n}set edited(Q){this.#n=Q}#d=(ce(this,E),ce(this,X,void 0));get roleColor(){return this.#d}set roleColor(Q){this.#d=Q}#c=(ce(this,G),ce(this,B,void 0));get roleIcon(){return this.#c}set roleIcon(Q){this.#c=Q}#h=(ce(this,w),ce(this,P,void 0));get roleName(){return this.#h}set roleName(Q){this.#h=Q}#u=(ce(this,he),ce(this,V,void 0));get clanIcon(){return this.#u}set clanIcon(Q){this.#u=Q}#m=(ce(this,z),ce(this,se,void 0));get clanTag(){return this.#m}set clanTag(Q){this.#m=Q}#f=(ce(this,q),ce(this,jt,!1));get highlight(){return this.#f}set highlight(Q){this.#f=Q}#p=(ce(this,St),ce(this,Ht,!1));get ephemeral(){return this.#p}set ephemeral(Q){this.#p=Q}#v=(ce(this,At),ce(this,Ot,new Date));get timestamp(){return this.#v}set timestamp(Q){this.#v=Q}#g=(ce(this,It),ce(this,Pt,!1));get twentyFour(){return this.#g}set twentyFour(Q){this.#g=Q}#b=(ce(this,Rt),ce(this,te,!1));get messageBodyOnly(){return this.#b}set messageBodyOnly(Q){this.#b=Q}#_=(ce(this,O),ce(this,xt,!1));get lightTheme(){return this.#_}set lightTheme(Q){this.#_=Q}#y=(ce(this,Bt),ce(this,J,!1));get compactMode(){return this.#y}set compactMode(Q){this.#y=Q}#x=(ce(this,H),ce(this,Ea,!1));get noBackground(){return this.#x}set noBackground(Q){this.#x=Q}#z=(ce(this,Ji),ce(this,ja,!1));get hasThread(){return this.#z}set hasThread(Q){this.#z=Q}#w=(ce(this,to),ce(this,ao,()=>{}));get dismissMessageClicked(){return this.#w}set dismissMessageClicked(Q){this.#w=Q}willUpdate(){this.hasThread=Array.from(this.children).some(Q=>Q.tagName.toLowerCase()==="discord-thread"),this.highlight=this.highlight||Array.from(this.children).some(Q=>Q.tagName.toLowerCase()==="discord-mention"&&Q.hasAttribute("highlight")&&(Q.type==="user"||Q.type==="role"))}handleSpaceToDismissMessage(Q){Q.code==="Space"&&(Q.preventDefault(),Q.stopPropagation(),this.dismissMessageClicked?.())}render(){let Q={author:this.author,bot:this.bot,officialApp:this.officialApp,verified:this.verified,server:this.server,op:this.op,roleColor:this.roleColor,roleIcon:this.roleIcon,clanIcon:this.clanIcon,clanTag:this.clanTag,roleName:this.roleName},M=this.profile!==void 0&&Reflect.get(ot,this.profile)||{},K={...Q,...M,avatar:this.resolveAvatar(M.avatar??this.avatar)},Xi=Zt(this.timestamp,this.compactMode,this.twentyFour)??void 0;return f`
			<slot name="reply"></slot>
			<div
				class=${me({"discord-message-inner":!0,"discord-message-inner-center":this.messageBodyOnly})}
			>
				${I(this.compactMode&&!this.messageBodyOnly,()=>f`<time datetime="${Y(Xi)}" class="discord-message-timestamp">${Xi}</time>`,()=>null)}
				${I(this.messageBodyOnly,()=>f`<time
							datetime="${Y(Xi)}"
							class=${me({"discord-message-timestamp":!0,"discord-message-timestamp-hover":!0,"discord-message-body-only-indent":!this.compactMode})}
						></time>`,()=>null)}
				${I(this.compactMode||this.messageBodyOnly,()=>null,()=>f`<div class="discord-author-avatar">
							<img src="${Y(K.avatar)}" alt="${Y(K.author)}" />
						</div>`)}

				<div class="discord-message-content">
					${I(this.compactMode||this.messageBodyOnly,()=>null,()=>f`
							<discord-author-info
								author=${K.author??""}
								?bot=${K.bot??!1}
								?server=${K.server??!1}
								?official-app=${K.officialApp??!1}
								?verified=${K.verified??!1}
								?op=${K.op??!1}
								role-color=${K.roleColor??""}
								role-icon=${K.roleIcon??""}
								role-name=${K.roleName??""}
								clan-icon=${K.clanIcon??""}
								clan-tag=${K.clanTag??""}
							></discord-author-info
							><time datetime="${Y(Xi)}" class="discord-message-timestamp">${Xi}</time>
						`)}
					<div class="discord-message-body">
						${I(this.compactMode,()=>f`<discord-author-info
									author=${K.author??""}
									?bot=${K.bot??!1}
									?server=${K.server??!1}
									?official-app=${K.officialApp??!1}
									?verified=${K.verified??!1}
									?op=${K.op??!1}
									role-color=${K.roleColor??""}
									role-icon=${K.roleIcon??""}
									role-name=${K.roleName??""}
									clan-icon=${K.clanIcon??""}
									clan-tag=${K.clanTag??""}
								></discord-author-info>`,()=>null)}<span class="discord-message-markup"><slot></slot></span>
						${I(this.edited,()=>f`<span class="discord-message-edited">(edited)</span>`,()=>null)}
					</div>
					<div class="discord-message-compact-indent">
						<slot name="attachments"></slot>
						<slot name="embeds"></slot>
						<slot name="components"></slot>
						<slot name="reactions"></slot>
						<slot name="thread"></slot>
						${I(this.ephemeral,()=>f`
								<div class="discord-message-ephemeral">
									${Mr()} Only you can see this •
									<span
										role="button"
										class="discord-message-ephemeral-link"
										@click=${this.dismissMessageClicked}
										@keydown=${this.handleSpaceToDismissMessage}
										>Dismiss message</span
									>
								</div>
							`,()=>null)}
					</div>
				</div>
			</div>
		`}resolveAvatar(Q){return Q===void 0?Ve.default:Ve[Q]??Q??Ve.default}constructor(){super(...arguments),ce(this,so)}static{ce(t,a)}};return ro=t})();var Iu=S`
	<path fill="currentColor" d="M17.3 18.7a1 1 0 0 0 1.4-1.4L13.42 12l5.3-5.3a1 1 0 0 0-1.42-1.4L12 10.58l-5.3-5.3a1 1 0 0 0-1.4 1.42L10.58 12l-5.3 5.3a1 1 0 1 0 1.42 1.4L12 13.42l5.3 5.3Z"></path>
`;function Tr(e={}){return f`<svg ${D(e)} aria-hidden="false" aria-label="Close" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">
		${Iu}
	</svg>`}var Vu=S`
	<circle cx="12" cy="12" r="10" fill="transparent"></circle>
	<path fill="color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%)" fill-rule="evenodd" d="M12 23a11 11 0 1 0 0-22 11 11 0 0 0 0 22Zm1.44-15.94L13.06 14a1.06 1.06 0 0 1-2.12 0l-.38-6.94a1 1 0 0 1 1-1.06h.88a1 1 0 0 1 1 1.06Zm-.19 10.69a1.25 1.25 0 1 1-2.5 0 1.25 1.25 0 0 1 2.5 0Z" clip-rule="evenodd"></path>
`;function $r(e={}){return f`<svg ${D(e)} aria-hidden="false" aria-label="Warning" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">
		${Vu}
	</svg>`}var yt=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Le=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Pu=(()=>{let e=[W("discord-modal")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[];var re=class extends s{static{t=this}static{let X=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_()],p=[_({reflect:!0,attribute:"modal-id"})],m=[_({reflect:!0,attribute:"modal-title"})],F=[_({reflect:!1,noAccessor:!0,attribute:!1})],A=[_({reflect:!1,noAccessor:!0,attribute:!1})],C=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],pe=[Ie()],yt(this,null,h,{kind:"accessor",name:"profile",static:!1,private:!1,access:{has:G=>"profile"in G,get:G=>G.profile,set:(G,ne)=>{G.profile=ne}},metadata:X},o,d),yt(this,null,g,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:G=>"author"in G,get:G=>G.author,set:(G,ne)=>{G.author=ne}},metadata:X},u,l),yt(this,null,r,{kind:"accessor",name:"avatar",static:!1,private:!1,access:{has:G=>"avatar"in G,get:G=>G.avatar,set:(G,ne)=>{G.avatar=ne}},metadata:X},b,v),yt(this,null,p,{kind:"accessor",name:"modalId",static:!1,private:!1,access:{has:G=>"modalId"in G,get:G=>G.modalId,set:(G,ne)=>{G.modalId=ne}},metadata:X},c,n),yt(this,null,m,{kind:"accessor",name:"modalTitle",static:!1,private:!1,access:{has:G=>"modalTitle"in G,get:G=>G.modalTitle,set:(G,ne)=>{G.modalTitle=ne}},metadata:X},T,j),yt(this,null,F,{kind:"accessor",name:"submitForm",static:!1,private:!1,access:{has:G=>"submitForm"in G,get:G=>G.submitForm,set:(G,ne)=>{G.submitForm=ne}},metadata:X},x,y),yt(this,null,A,{kind:"accessor",name:"closeForm",static:!1,private:!1,access:{has:G=>"closeForm"in G,get:G=>G.closeForm,set:(G,ne)=>{G.closeForm=ne}},metadata:X},L,k),yt(this,null,C,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:G=>"lightTheme"in G,get:G=>G.lightTheme,set:(G,ne)=>{G.lightTheme=ne}},metadata:X},R,ae),yt(this,null,pe,{kind:"accessor",name:"originalBodyOverflow",static:!1,private:!1,access:{has:G=>"originalBodyOverflow"in G,get:G=>G.originalBodyOverflow,set:(G,ne)=>{G.originalBodyOverflow=ne}},metadata:X},Z,E),yt(null,i={value:t},e,{kind:"class",name:t.name,metadata:X},null,a),re=t=i.value,X&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:X})}static styles=U`
		@keyframes modal-pop {
			0% {
				opacity: 0;
			}
		}

		*,
		:before,
		:after {
			border-width: 0 !important;
		}

		/* This does positioning, sizing, and transition */
		.discord-modal {
			pointer-events: none;
			position: fixed;
			top: 0;
			right: 0;
			bottom: 0;
			left: 0;
			margin: 0;
			display: grid;
			height: 100%;
			width: 100%;
			max-height: none;
			max-width: none;
			justify-items: center;
			padding: 0;
			opacity: 0;
			overscroll-behavior: contain;
			z-index: 1002;
			background-color: transparent;
			color: inherit;
			transition-duration: 0.2s;
			transition-timing-function: ease;
			transition-property: all;
			overflow: hidden;
		}

		.discord-modal-open,
		.discord-modal:target,
		.discord-modal-toggle:checked + .discord-modal,
		.discord-modal[open] {
			pointer-events: auto;
			visibility: visible;
			opacity: 1;
		}

		:where(.discord-modal) {
			align-items: center;
		}

		.discord-modal-box {
			display: none;
			flex-direction: column;
			min-height: 0;
			max-width: 100%;
			background-color: oklab(0.321088 -0.000220731 -0.00934622);
			transform: translate(0, 0) rotate(0) skew(0) skewY(0) scaleX(0.9) scaleY(0.9);
			transition-property: all;
			transition-timing-function: ease;
			transition-duration: 0.2s;
			box-shadow: none;
			overflow-y: visible;
			border-radius: 4px;
		}

		.discord-modal-box:focus {
			outline: none;
			border: none;
		}

		.discord-modal-open .discord-modal-box,
		.discord-modal-toggle:checked + .discord-modal .discord-modal-box,
		.discord-modal:target .discord-modal-box,
		.discord-modal[open] .discord-modal-box {
			transform: translate(0, 0px) rotate(0) skew(0) skewY(0) scaleX(1) scaleY(1);
		}

		.discord-modal:not(dialog:not(.discord-modal-open)),
		.discord-modal::backdrop {
			background-color: rgba(0, 0, 0, 0.7);
			animation: modal-pop 0.2s ease-out;
		}

		.discord-modal-light-theme:not(dialog:not(.discord-modal-open)),
		.discord-modal-light-theme::backdrop {
			background-color: rgba(0, 0, 0, 0.54);
			backdrop-filter: blur(0px);
		}

		.discord-modal-root {
			background-color: oklab(0.321088 -0.000220731 -0.00934622);
			border-radius: 4px;
			display: flex;
			flex-direction: column;
			margin: 0 auto;
			pointer-events: all;
			position: relative;
			box-shadow:
				rgba(30, 31, 34, 0.6) 0px 0px 0px 1px,
				rgba(0, 0, 0, 0.2) 0px 2px 10px 0px;
			opacity: 1;
			transform: scale(1);
			width: 440px;
			max-height: 720px;
			min-height: 200px;
		}

		.discord-modal-content-container::-webkit-scrollbar {
			width: 5px;
			background-color: transparent;
		}

		.discord-modal-content-container::-webkit-scrollbar-track {
			background-color: transparent;
		}

		.discord-modal-content-container::-webkit-scrollbar-thumb {
			border-radius: 10px;
			background-color: rgba(0, 0, 0, 0.5);
		}

		.discord-modal-root-light-theme {
			box-shadow:
				0 0 0 1px hsl(210 calc(1 * 9.3%) 78.8% / 0.3),
				0 2px 10px 0 hsl(0 calc(1 * 0%) 0% / 0.1);
			background-color: color-mix(in oklab, hsl(0 calc(1 * 0%) 100% / 1) 100%, black 0%);
		}

		.discord-modal-header-container {
			flex: 0 0 auto;
			border-radius: 4px 4px 0 0;
			transition: box-shadow 0.1s ease-out;
			word-wrap: break-word;
			position: relative;
			padding: 16px;
			z-index: 1;
			overflow: hidden;
			flex-wrap: nowrap;
			justify-content: flex-start;
			align-items: center;
			flex-direction: row;
			display: flex;
		}

		.discord-modal-content-container {
			overflow: hidden auto;
			padding-right: 8px;
			position: relative;
			z-index: 0;
			border-radius: 5px 5px 0 0;
			padding-left: 16px;
			position: relative;
			z-index: 0;
			border-radius: 5px 5px 0 0;
			padding-left: 16px;
		}

		.discord-modal-actions-container {
			flex: 0 0 auto;
			box-shadow: inset 0 1px 0 hsl(220 calc(1 * 6.5%) 18% / 0.6);
			border-radius: 0 0 5px 5px;
			background-color: color-mix(in oklab, hsl(220 calc(1 * 6.5%) 18% / 1) 100%, black 0%);
			position: relative;
			padding: 16px;
			z-index: 1;
			overflow-x: hidden;
			flex-wrap: nowrap;
			justify-content: flex-start;
			align-items: center;
			flex-direction: row-reverse;
			display: flex;
		}

		.discord-modal-actions-container-light-theme {
			box-shadow: inset 0 1px 0 hsl(0 calc(1 * 0%) 97.6% / 0.6);
			background-color: color-mix(in oklab, hsl(220 calc(1 * 13%) 95.5% / 1) 100%, black 0%);
		}

		.discord-modal-avatar {
			margin-right: 0.5em;
			position: relative;
			min-width: 24px;
			width: 24px;
			height: 24px;
			border-radius: 50%;
		}

		.discord-modal-avatar img {
			width: 24px;
			height: 24px;
			border-radius: 50%;
		}

		.discord-modal-title {
			font-size: 24px;
			line-height: 30px;
			color: color-mix(in oklab, hsl(220 calc(1 * 13%) 95.5% / 1) 100%, black 0%);
		}

		.discord-modal-title-light-theme {
			color: color-mix(in oklab, hsl(240 calc(1 * 7.7%) 2.5% / 1) 100%, black 0%);
		}

		.discord-modal-close-button {
			position: absolute;
			top: 16px;
			right: 16px;
			height: 26px;
			padding: 4px;
			transition: opacity.2s ease-in-out;
			opacity: 0.5;
			cursor: pointer;
			border-radius: 3px;
			color: color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%);
			box-sizing: content-box;
			width: auto;
			background: transparent;
			border: 0;
			margin: 0;
			display: flex;
			justify-content: center;
			align-items: center;
			font-size: 14px;
			font-weight: 500;
			line-height: 16px;
			-moz-user-select: none;
			user-select: none;
			outline: 0;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
			text-rendering: optimizeLegibility;
		}

		.discord-modal-close-button-light-theme {
			color: color-mix(in oklab, hsl(228 calc(1 * 6%) 32.5% / 1) 100%, black 0%);
		}

		.discord-modal-close-button:hover {
			opacity: 1;
			color: oklab(0.899401 -0.00192499 -0.00481987);
		}

		.discord-modal-close-button-light-theme:hover {
			color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
		}

		.discord-modal-close-button-content {
			background-image: linear-gradient(
				to top,
				transparent,
				transparent 1px,
				transparent 1px,
				transparent calc(1px + 1px),
				transparent calc(1px + 1px)
			);
		}

		.discord-modal-warning-container {
			margin-bottom: 8px;
			background: color-mix(in oklab, hsl(40 calc(1 * 86.4%) 56.9% / 0.1) 100%, hsl(0 0% 0% / 0.1) 0%);
			border: 1px solid color-mix(in oklab, hsl(40 calc(1 * 86.4%) 56.9% / 1) 100%, black 0%);
			color: color-mix(in oklab, hsl(0 calc(1 * 0%) 100% / 1) 100%, black 0%);
			display: flex;
			border-radius: 4px;
			font-weight: 500;
			padding: 8px;
			width: 100%;
			box-sizing: border-box;
		}

		.discord-modal-warning-container-light-theme {
			background: color-mix(in oklab, hsl(38 calc(1 * 78.6%) 38.4% / 0.1) 100%, hsl(0 0% 0% / 0.1) 0%);
			border: color-mix(in oklab, hsl(38 calc(1 * 78.6%) 38.4% / 1) 100%, black 0%);
			color: color-mix(in oklab, hsl(0 calc(1 * 0%) 0% / 1) 100%, black 0%);
		}

		.discord-modal-warning-icon {
			display: flex;
		}

		.discord-modal-warning {
			color: color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
			margin-left: 10px;
			flex: 1;
			align-self: center;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
			font-size: 14px;
			line-height: 1.2857142857142858;
			font-weight: 500;
		}

		.discord-modal-warning-light-theme {
			color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
		}

		.discord-modal-warning-icon-svg {
			fill: color-mix(in oklab, hsl(215 calc(1 * 8.8%) 73.3% / 1) 100%, black 0%);
			color: color-mix(in oklab, hsl(40 calc(1 * 86.4%) 56.9% / 1) 100%, black 0%);
			width: 24px;
			height: 24px;
			flex-shrink: 0;
		}

		.discord-modal-warning-icon-svg-light-theme {
			color: color-mix(in oklab, hsl(38 calc(1 * 78.6%) 38.4% / 1) 100%, black 0%);
			fill: none;
		}

		.discord-modal-warning-icon-svg-light-theme > path {
			fill: color-mix(in oklab, hsl(228 calc(1 * 6%) 32.5% / 1) 100%, black 0%);
		}

		.discord-modal-warning-author {
			font-weight: 600;
		}

		.discord-modal-button {
			align-items: center;
			background: none;
			border-radius: 3px;
			border: none;
			box-sizing: border-box;
			color: hsl(0 calc(1 * 0%) 100% / 1);
			display: flex;
			font-size: 14px;
			font-weight: 500;
			height: 38px;
			justify-content: center;
			line-height: 16px;
			min-height: 38px;
			min-width: 96px;
			padding: 2px 16px;
			position: relative;
			-moz-user-select: none;
			user-select: none;
			width: auto;
			cursor: pointer;
		}

		.discord-modal-button-submit {
			background-color: hsl(235 calc(1 * 85.6%) 64.7% / 1);
			transition:
				background-color 170ms ease,
				color 170ms ease;
		}

		.discord-modal-button-submit:hover {
			background-color: hsl(235 calc(1 * 51.4%) 52.4% / 1);
		}

		.discord-modal-button-submit:active {
			background-color: hsl(235 calc(1 * 46.7%) 44.1% / 1);
		}

		.discord-modal-button-cancel-light-theme {
			color: hsl(223 calc(1 * 5.8%) 52.9% / 1);
		}

		.discord-modal-button-cancel:hover > .discord-modal-button-content {
			--button--underline-color: hsl(0 calc(1 * 0%) 100% / 1);
		}

		.discord-modal-button-cancel-light-theme:hover > .discord-modal-button-content-light-theme {
			--button--underline-color: hsl(223 calc(1 * 5.8%) 52.9% / 1);
		}

		.discord-modal-button-content {
			--button--underline-color: transparent;
			margin: 0 auto;
			white-space: nowrap;
			text-overflow: ellipsis;
			overflow: hidden;
			background-image: linear-gradient(
				to top,
				transparent,
				transparent 1px,
				var(--button--underline-color) 1px,
				var(--button--underline-color) calc(1px + 1px),
				transparent calc(1px + 1px)
			);
		}

		.discord-modal-slot-input-text {
			padding-right: 8px;
			padding-left: 20px;
			position: sticky;
			z-index: 3;
		}
	`;#e=Le(this,o,void 0);get profile(){return this.#e}set profile(X){this.#e=X}#t=(Le(this,d),Le(this,u,"User"));get author(){return this.#t}set author(X){this.#t=X}#i=(Le(this,l),Le(this,b,void 0));get avatar(){return this.#i}set avatar(X){this.#i=X}#a=(Le(this,v),Le(this,c,void 0));get modalId(){return this.#a}set modalId(X){this.#a=X}#s=(Le(this,n),Le(this,T,void 0));get modalTitle(){return this.#s}set modalTitle(X){this.#s=X}#r=(Le(this,j),Le(this,x,void 0));get submitForm(){return this.#r}set submitForm(X){this.#r=X}#o=(Le(this,y),Le(this,L,void 0));get closeForm(){return this.#o}set closeForm(X){this.#o=X}#l=(Le(this,k),Le(this,R,!1));get lightTheme(){return this.#l}set lightTheme(X){this.#l=X}#n=(Le(this,ae),Le(this,Z,void 0));get originalBodyOverflow(){return this.#n}set originalBodyOverflow(X){this.#n=X}dialogRef=(Le(this,E),kt());handleClickCloseIcon(){this.dialogRef.value&&this.dialogRef.value.close()}handleFormSubmit(X){X.preventDefault(),X.stopPropagation();let G=this.shadowRoot?.querySelector("slot")?.assignedElements()??[];for(let ne of G)if(ne instanceof Hs){let B=ne.shadowRoot,w=B?.querySelector("input")??B?.querySelector("textarea");if(w?.attributes.getNamedItem("required")&&!w.value){let $=B?.querySelector("div.discord-text-input-message-needed-input");$ instanceof HTMLDivElement&&!$.style.display&&($.style.display="flex",globalThis.setTimeout(()=>{$.style.opacity="1"},1));return}if(w instanceof HTMLTextAreaElement&&w.value.length<Number(w.attributes.getNamedItem("minlength")?.value)&&w.value.length>0||w instanceof HTMLTextAreaElement&&w.value.length<Number(w.attributes.getNamedItem("minlength")?.value)&&w?.attributes.getNamedItem("required")){let $=B?.querySelector("div.discord-text-input-message-needed-min-length");$ instanceof HTMLDivElement&&!$.style.display&&($.style.display="flex",ne.hasWarning=!0,globalThis.setTimeout(()=>{$.style.opacity="1"},1));return}}this.submitForm?.(),this.handleClickCloseIcon()}onCloseDialog(){globalThis.document.body.style.overflow=this.originalBodyOverflow??"scroll";let X=this.shadowRoot?.querySelector("div.discord-modal-box");X instanceof HTMLDivElement&&(X.style.display="none");let G=this.shadowRoot?.querySelector("slot")?.assignedElements()??[];for(let ne of G)if(ne instanceof Hs){ne.resetState();let B=ne.shadowRoot,w=B?.querySelector("div.discord-text-input-message-needed-input"),$=B?.querySelector("div.discord-text-input-message-needed-min-length");w instanceof HTMLDivElement&&w.style.display&&(w.style.display="",w.style.opacity="0"),$ instanceof HTMLDivElement&&$.style.display&&($.style.display="",$.style.opacity="0")}this.closeForm?.()}render(){let X={author:this.author},G=this.profile!==void 0&&Reflect.get(ot,this.profile)||{},ne={...X,...G,avatar:this.resolveAvatar(G.avatar??this.avatar)};return f`
			<dialog
				${Ze(this.dialogRef)}
				id="${Y(this.modalId)}"
				class=${me({"discord-modal":!0,"discord-modal-light-theme":this.lightTheme})}
				@close=${this.onCloseDialog}
			>
				<div class="discord-modal-box">
					<form @submit=${this.handleFormSubmit}>
						<div aria-labelledby="discord-modal-title" role="dialog" tabindex="-1" aria-modal="true">
							<div class=${me({"discord-modal-root":!0,"discord-modal-root-light-theme":this.lightTheme})}>
								<div class="discord-modal-header-container">
									<div class="discord-modal-avatar">
										<img src="${Y(ne.avatar)}" alt="${Y(ne.author)}" />
									</div>
									<div
										id="discord-modal-title"
										class=${me({"discord-modal-title":!0,"discord-modal-title-light-theme":this.lightTheme})}
									>
										${this.modalTitle}
									</div>
									<button
										aria-label="Close"
										@click=${this.handleClickCloseIcon}
										type="button"
										class=${me({"discord-modal-close-button":!0,"discord-modal-close-button-light-theme":this.lightTheme})}
									>
										<div class="discord-modal-close-button-content">${Tr()}</div>
									</button>
								</div>
								<div
									class=${me({"discord-modal-content-container":!0,"discord-modal-content-container-light-theme":this.lightTheme})}
								>
									<div class="discord-modal-warning-container">
										<div class="discord-modal-warning-icon">
											${$r({class:"discord-modal-warning-icon-svg"+(this.lightTheme?" discord-modal-warning-icon-svg-light-theme":"")})}
										</div>
										<div
											class=${me({"discord-modal-warning":!0,"discord-modal-warning-light-theme":this.lightTheme})}
										>
											This form will be submitted to <strong class="discord-modal-warning-author">${ne.author}</strong>. Do
											not share passwords or other sensitive information.
										</div>
									</div>
									<div
										aria-hidden="true"
										style="position: absolute; pointer-events: none; min-height: 0px; min-width: 1px; flex: 0 0 auto; height: 0px;"
									></div>
								</div>
								<div class="discord-modal-slot-input-text">
									<slot></slot>
								</div>
								<div
									class=${me({"discord-modal-actions-container":!0,"discord-modal-actions-container-light-theme":this.lightTheme})}
								>
									<button type="submit" class="discord-modal-button discord-modal-button-submit">
										<div class="discord-modal-button-content">Submit</div>
									</button>
									<button
										type="button"
										class=${me({"discord-modal-button":!0,"discord-modal-button-cancel":!0,"discord-modal-button-cancel-light-theme":this.lightTheme})}
										@click=${this.handleClickCloseIcon}
									>
										<div
											class=${me({"discord-modal-button-content":!0,"discord-modal-button-content-light-theme":this.lightTheme})}
										>
											Cancel
										</div>
									</button>
								</div>
							</div>
						</div>
					</form>
				</div>
			</dialog>
		`}resolveAvatar(X){return X===void 0?Ve.default:Ve[X]??X??Ve.default}static{Le(t,a)}};return re=t})();var Cr=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Ma=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Ru=(()=>{let e=[W("discord-ordered-list")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[];var r=class extends s{static{t=this}static{let b=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Number,reflect:!0})],g=[Ie()],Cr(this,null,h,{kind:"accessor",name:"start",static:!1,private:!1,access:{has:v=>"start"in v,get:v=>v.start,set:(v,p)=>{v.start=p}},metadata:b},o,d),Cr(this,null,g,{kind:"accessor",name:"startLength",static:!1,private:!1,access:{has:v=>"startLength"in v,get:v=>v.startLength,set:(v,p)=>{v.startLength=p}},metadata:b},u,l),Cr(null,i={value:t},e,{kind:"class",name:t.name,metadata:b},null,a),r=t=i.value,b&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:b})}static styles=U`
		:host > ol {
			list-style-image: initial;
			list-style-type: decimal;
			list-style-position: outside;
			margin-bottom: 0px;
			margin-top: 4px;
			margin-right: 0px;
			margin-left: calc(0.4em + 0.6em * var(--totalCharacters));
			padding: 0px;
		}
	`;#e=Ma(this,o,1);get start(){return this.#e}set start(b){this.#e=b}#t=(Ma(this,d),Ma(this,u,1));get startLength(){return this.#t}set startLength(b){this.#t=b}checkChildren(){if(!Array.from(this.children).every(v=>{let p=v.tagName.toLowerCase();return p==="discord-list-item"||p==="discord-unordered-list"||p==="discord-ordered-list"}))throw new Pe("All direct children inside of a <discord-ordered-list> components must be one of <discord-unordered-list>, <discord-ordered-list>, or <discord-list-item>.")}willUpdate(){let b=Array.from(this.children).filter(p=>p.tagName.toLowerCase()==="discord-list-item").length,v=this.start+b;this.startLength=v.toString().length}render(){return this.checkChildren(),f`<ol start=${this.start} style="--totalCharacters:${this.startLength}">
			<slot></slot>
		</ol>`}constructor(){super(...arguments),Ma(this,l)}static{Ma(t,a)}};return r=t})();var Et=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Be=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Er="multiple-answers",jr="ended",Sr="voted",Dr="show-votes",Nu=(()=>{let e=[W("discord-poll")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[];var pe=class extends s{static{t=this}static{let Z=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:String,attribute:"question",reflect:!0})],g=[_({type:String,attribute:"time-end",reflect:!0})],r=[_t({context:jr}),_({type:Boolean,attribute:"ended",reflect:!0})],p=[_t({context:Er}),_({type:Boolean,reflect:!0,attribute:"multiple-answers"})],m=[_t({context:Sr}),_({type:Boolean,reflect:!0,attribute:"voted"})],F=[_t({context:Dr}),_({type:Boolean,reflect:!0,attribute:"show-results"})],A=[ie({context:Qe}),_({type:Boolean,reflect:!0,attribute:"compact-mode"})],C=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Et(this,null,h,{kind:"accessor",name:"question",static:!1,private:!1,access:{has:E=>"question"in E,get:E=>E.question,set:(E,re)=>{E.question=re}},metadata:Z},o,d),Et(this,null,g,{kind:"accessor",name:"timeEnd",static:!1,private:!1,access:{has:E=>"timeEnd"in E,get:E=>E.timeEnd,set:(E,re)=>{E.timeEnd=re}},metadata:Z},u,l),Et(this,null,r,{kind:"accessor",name:"pollEnded",static:!1,private:!1,access:{has:E=>"pollEnded"in E,get:E=>E.pollEnded,set:(E,re)=>{E.pollEnded=re}},metadata:Z},b,v),Et(this,null,p,{kind:"accessor",name:"multipleAnswers",static:!1,private:!1,access:{has:E=>"multipleAnswers"in E,get:E=>E.multipleAnswers,set:(E,re)=>{E.multipleAnswers=re}},metadata:Z},c,n),Et(this,null,m,{kind:"accessor",name:"pollVoted",static:!1,private:!1,access:{has:E=>"pollVoted"in E,get:E=>E.pollVoted,set:(E,re)=>{E.pollVoted=re}},metadata:Z},T,j),Et(this,null,F,{kind:"accessor",name:"showResults",static:!1,private:!1,access:{has:E=>"showResults"in E,get:E=>E.showResults,set:(E,re)=>{E.showResults=re}},metadata:Z},x,y),Et(this,null,A,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:E=>"compactMode"in E,get:E=>E.compactMode,set:(E,re)=>{E.compactMode=re}},metadata:Z},L,k),Et(this,null,C,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:E=>"lightTheme"in E,get:E=>E.lightTheme,set:(E,re)=>{E.lightTheme=re}},metadata:Z},R,ae),Et(null,i={value:t},e,{kind:"class",name:t.name,metadata:Z},null,a),pe=t=i.value,Z&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:Z})}static styles=U`
		:host {
			display: flex;
			flex-direction: column;
			background-color: color-mix(in oklab, hsl(220 calc(1 * 6.5%) 18% / 1) 100%, black 0%);
			border-radius: 8px;
			padding: 16px;
			width: 100%;
			max-width: 472px;
			min-width: 302px;
			box-sizing: border-box;
			position: relative;
			overflow: hidden;
		}

		:host([light-theme]) {
			border: 1px solid color-mix(in oklab, hsl(0 calc(1 * 0%) 0% / 0.08) 100%, hsl(0 0% 0% / 0.08) 0%);
			background-color: color-mix(in oklab, hsl(0 calc(1 * 0%) 100% / 1) 100%, black 0%) !important;
		}

		:host([light-theme]) * {
			color: black;
		}

		.discord-poll-question {
			color: color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
			margin: 0;
			font-size: 1rem;
			word-break: break-word;
			line-height: 1.25;
			font-weight: 500;
		}

		.discord-poll-select {
			font-size: 0.875rem;
			grid-area: prompt;
			color: color-mix(in oklab, hsl(214 calc(1 * 8.1%) 61.2% / 1) 100%, black 0%) !important;
		}

		.discord-poll-answers {
			display: grid;
			grid-template-columns: 1fr;
			grid-auto-rows: 1fr;
			grid-gap: 8px;
			gap: 8px;
			margin: 8px 0 16px;
		}

		.discord-poll-footer {
			display: flex;
			align-items: center;
			justify-content: space-between;
		}

		.discord-poll-footer-votes-time {
			display: flex;
			align-items: center;
			color: color-mix(in oklab, hsl(214 calc(1 * 8.1%) 61.2% / 1) 100%, black 0%);
			font-size: 0.875rem;
			line-height: 1.2857142857142858;
			font-weight: 400;
		}

		.discord-poll-footer-time::before {
			content: '∙';
			margin: 0px 0.5rem;
			font-weight: 800;
		}

		.discord-poll-footer-time {
			display: flex;
			align-items: center;
		}

		.discord-poll-footer-hover:hover {
			color: #fff;
			text-decoration: underline;
			cursor: pointer;
		}

		:host([light-theme]) .discord-poll-footer-hover:hover {
			color: black;
			text-decoration: underline;
			cursor: pointer;
		}

		:host([light-theme]) .discord-poll-color-show-results {
			color: black !important;
		}

		.discord-poll-color-show-results {
			color: #fff !important;
			font-size: 0.875rem;
			font-weight: 600;
		}

		.discord-poll-result-vote {
			display: flex;
			align-items: center;
			gap: 15px;
		}

		:host .discord-poll-button-vote {
			cursor: pointer;
			background-color: hsl(235 calc(1 * 85.6%) 64.7% / 1) !important;
			color: hsl(0 calc(1 * 0%) 100% / 1) !important;
			padding: 9px 16px;
			border: none;
			border-radius: 3px;
			font-weight: 600;
		}

		:host .discord-poll-button-remove-vote {
			cursor: pointer;
			background-color: color-mix(in oklab, hsl(228 calc(1 * 6.7%) 14.7% / 1) 100%, black 0%) !important;
			color: color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%) !important;
			padding: 9px 16px;
			border: none;
			border-radius: 3px;
			font-weight: 600;
		}

		:host([light-theme]) button * {
			color: white !important;
		}

		:host .discord-poll-button-vote-disabled {
			cursor: no-drop;
			opacity: 0.5;
		}
	`;#e=Be(this,o,void 0);get question(){return this.#e}set question(Z){this.#e=Z}#t=(Be(this,d),Be(this,u,"24h"));get timeEnd(){return this.#t}set timeEnd(Z){this.#t=Z}#i=(Be(this,l),Be(this,b,!1));get pollEnded(){return this.#i}set pollEnded(Z){this.#i=Z}#a=(Be(this,v),Be(this,c,!1));get multipleAnswers(){return this.#a}set multipleAnswers(Z){this.#a=Z}#s=(Be(this,n),Be(this,T,!1));get pollVoted(){return this.#s}set pollVoted(Z){this.#s=Z}#r=(Be(this,j),Be(this,x,!1));get showResults(){return this.#r}set showResults(Z){this.#r=Z}#o=(Be(this,y),Be(this,L,!1));get compactMode(){return this.#o}set compactMode(Z){this.#o=Z}#l=(Be(this,k),Be(this,R,!1));get lightTheme(){return this.#l}set lightTheme(Z){this.#l=Z}#n=(Be(this,ae),!1);get selected(){return this.#n}set selected(Z){this.#n=Z}#d=0;get totVotes(){return this.#d}set totVotes(Z){this.#d=Z}connectedCallback(){super.connectedCallback();let Z=this.parentElement?.querySelectorAll("discord-poll-answer");if(Z)for(let E=0;E<Z?.length;E++)Z[E].attributes.getNamedItem("selected")&&(this.selected=!0),this.totVotes+=Z[E].attributes.getNamedItem("votes")?.nodeValue?Number(Z[E].attributes.getNamedItem("votes")?.nodeValue):0}render(){let Z=this.multipleAnswers?"Select one or more answers":"Select one answer";return f`<div>
			<h4 class="discord-poll-question">${this.question}</h4>
			<div class="discord-poll-select">${Z}</div>
			<div class="discord-poll-answers">
				<slot></slot>
			</div>
			<div class="discord-poll-footer">
				<div class="discord-poll-footer-votes-time">
					<span class="discord-poll-footer-hover">${this.totVotes} votes</span>
					<div class="discord-poll-footer-time">${this.pollEnded?"Poll closed":`${this.timeEnd} left`}</div>
				</div>
				${I(!this.pollEnded&&!this.pollVoted&&!this.showResults,()=>f`<div class="discord-poll-result-vote">
							<div class="discord-poll-footer-hover discord-poll-color-show-results">Show results</div>
							<button
								type="button"
								class="${me({"discord-poll-button-vote":!0,"discord-poll-button-vote-disabled":!this.selected})}"
							>
								<div>Vote</div>
							</button>
						</div>`)}
				${I(!this.pollEnded&&this.pollVoted||this.showResults,()=>f`
						<button type="button" class="discord-poll-button-remove-vote">
							<div>${!this.pollEnded&&this.pollVoted?"Remove vote":"Go back to vote"}</div>
						</button>
					`)}
			</div>
		</div> `}static{Be(t,a)}};return pe=t})();var Ce=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},rt=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Bu=(()=>{let e=[W("discord-poll-answer")],i,a=[],t,s=N,h=[],o,d=[],g=[],u,l=[],r=[],b,v=[],p=[],c,n=[],m=[],T,j=[],F=[],x,y=[],A=[],L,k=[],C=[],R,ae=[],pe=[],Z,E=[],re=[],X,G=[],ne=[],B;var w=class extends s{static{t=this}static{let $=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;o=[_({type:String,attribute:"emoji",reflect:!0})],u=[_({type:String,attribute:"answer",reflect:!0})],b=[_({type:Number,attribute:"votes",reflect:!0})],c=[_({type:Boolean,attribute:"selected",reflect:!0})],T=[ie({context:Qe})],x=[ie({context:Er})],L=[ie({context:jr})],R=[ie({context:Sr})],Z=[ie({context:Dr})],X=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],B=[as({once:!1,capture:!0,passive:!0})],rt(this,null,o,{kind:"accessor",name:"emoji",static:!1,private:!1,access:{has:P=>"emoji"in P,get:P=>P.emoji,set:(P,he)=>{P.emoji=he}},metadata:$},d,g),rt(this,null,u,{kind:"accessor",name:"answer",static:!1,private:!1,access:{has:P=>"answer"in P,get:P=>P.answer,set:(P,he)=>{P.answer=he}},metadata:$},l,r),rt(this,null,b,{kind:"accessor",name:"votes",static:!1,private:!1,access:{has:P=>"votes"in P,get:P=>P.votes,set:(P,he)=>{P.votes=he}},metadata:$},v,p),rt(this,null,c,{kind:"accessor",name:"selected",static:!1,private:!1,access:{has:P=>"selected"in P,get:P=>P.selected,set:(P,he)=>{P.selected=he}},metadata:$},n,m),rt(this,null,T,{kind:"accessor",name:"compactMode",static:!1,private:!1,access:{has:P=>"compactMode"in P,get:P=>P.compactMode,set:(P,he)=>{P.compactMode=he}},metadata:$},j,F),rt(this,null,x,{kind:"accessor",name:"multipleAnswers",static:!1,private:!1,access:{has:P=>"multipleAnswers"in P,get:P=>P.multipleAnswers,set:(P,he)=>{P.multipleAnswers=he}},metadata:$},y,A),rt(this,null,L,{kind:"accessor",name:"pollEnded",static:!1,private:!1,access:{has:P=>"pollEnded"in P,get:P=>P.pollEnded,set:(P,he)=>{P.pollEnded=he}},metadata:$},k,C),rt(this,null,R,{kind:"accessor",name:"pollVoted",static:!1,private:!1,access:{has:P=>"pollVoted"in P,get:P=>P.pollVoted,set:(P,he)=>{P.pollVoted=he}},metadata:$},ae,pe),rt(this,null,Z,{kind:"accessor",name:"showResult",static:!1,private:!1,access:{has:P=>"showResult"in P,get:P=>P.showResult,set:(P,he)=>{P.showResult=he}},metadata:$},E,re),rt(this,null,X,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:P=>"lightTheme"in P,get:P=>P.lightTheme,set:(P,he)=>{P.lightTheme=he}},metadata:$},G,ne),rt(this,null,B,{kind:"method",name:"_onClick",static:!1,private:!1,access:{has:P=>"_onClick"in P,get:P=>P._onClick},metadata:$},null,h),rt(null,i={value:t},e,{kind:"class",name:t.name,metadata:$},null,a),w=t=i.value,$&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:$})}static styles=U`
		.discord-answer-container {
			display: flex;
			cursor: pointer;
		}

		.discord-answer-emoji {
			width: 24px;
			height: 24px;
			margin-right: 2px;
			border-radius: 3px;
		}

		.discord-checkbox-div-multiple-answer {
			flex-shrink: 0;
			width: 20px;
			height: 20px;
			box-sizing: border-box;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 3px;
			background-color: transparent;
			border: 2px solid color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
		}

		.discord-checkbox-div-multiple-answer-selected {
			width: 20px;
			height: 20px;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 3px;
			background-color: hsl(235 calc(1 * 85.6%) 64.7% / 1);
		}

		.discord-checkbox-div-answer-selected-ended-winner {
			width: 24px;
			height: 24px;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 99px;
			background-color: seagreen;
		}

		.discord-checkbox-div-answer-selected-ended-no-winner {
			width: 24px;
			height: 24px;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 99px;
			background-color: white;
			color: black !important;
		}

		.discord-checkbox-div-answer-selected-voted {
			width: 24px;
			height: 24px;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 99px;
			background-color: hsl(235 calc(1 * 85.6%) 64.7% / 1);
		}

		.discord-checkbox-div-answer {
			flex-shrink: 0;
			width: 20px;
			height: 20px;
			box-sizing: border-box;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 99px;
			background-color: transparent;
			border: 2px solid color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
		}

		.discord-checkbox-div-answer-selected {
			margin: 2px;
			width: 10px;
			height: 10px;
			box-sizing: border-box;
			display: flex;
			align-items: center;
			justify-content: center;
			border-radius: 99px;
			border: 2px solid transparent;
			background-color: color-mix(in oklab, hsl(235 calc(1 * 86.1%) 77.5% / 1) 100%, black 0%);
		}

		.discord-answer-hidden {
			display: none;
		}

		.discord-answer-flex {
			display: flex;
			align-items: center;
			gap: 8px;
		}

		.discord-answer-selected {
			outline: 1px solid color-mix(in oklab, hsl(235 calc(1 * 86.1%) 77.5% / 1) 100%, black 0%) !important;
		}

		.discord-answer-selected-ended {
			outline: 1px solid hsl(145 calc(1 * 65%) 39.2% / 1) !important;
		}

		.discord-answer {
			position: relative;
			display: flex;
			align-items: center;
			justify-content: space-between;
			width: 100%;
			min-height: 50px;
			padding: 8px 16px;
			box-sizing: border-box;
			background-color: color-mix(in oklab, hsl(228 calc(1 * 6%) 32.5% / 0.3) 100%, hsl(0 0% 0% / 0.3) 0%);
			border-radius: 8px;
			color: color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
			word-break: break-word;
			overflow: hidden;
			outline: 1px solid transparent;
			z-index: 1;
			transition:
				background-color 170ms ease,
				outline-color 170ms ease;
		}

		:host([light-theme]) .discord-answer {
			background-color: color-mix(in oklab, hsl(223 calc(1 * 5.8%) 52.9% / 0.08) 100%, hsl(0 0% 0% / 0.08) 0%) !important;
		}

		:host([light-theme]) .discord-background-color-default {
			background-color: color-mix(in oklab, hsl(223 calc(1 * 5.8%) 52.9% / 0.2) 100%, hsl(0 0% 0% / 0.2) 0%) !important;
		}

		:host([light-theme]) .discord-awnswer-title,
		:host([light-theme]) .discord-quantity-votes,
		:host([light-theme]) .discord-percentage-votes {
			color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%) !important;
		}

		:host([light-theme]) .discord-checkbox-div-answer,
		:host([light-theme]) .discord-checkbox-div-multiple-answer {
			border-color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%) !important;
		}

		:host([light-theme]) .discord-checkbox-div-answer-selected-ended-no-winner {
			background-color: color-mix(in oklab, hsl(223 calc(1 * 6.7%) 20.6% / 1) 100%, black 0%);
			color: white !important;
		}

		.discord-answer-no-margin {
			margin: 0;
		}

		.discord-quantity-votes:hover {
			cursor: pointer;
			text-decoration: underline;
		}

		.discord-answer-backdround-color {
			content: '';
			position: absolute;
			height: 100%;
			left: 0;
			z-index: -1;
		}

		.discord-background-color-winner {
			background-color: color-mix(in oklab, hsl(145 calc(1 * 65%) 39.2% / 0.2) 100%, hsl(0 0% 0% / 0.2) 0%);
		}

		.discord-background-color-default {
			background-color: color-mix(in oklab, hsl(228 calc(1 * 6%) 32.5% / 0.48) 100%, hsl(0 0% 0% / 0.48) 0%);
		}

		.discord-background-color-selected {
			background-color: color-mix(in oklab, hsl(235 calc(1 * 85.6%) 64.7% / 0.2) 100%, hsl(0 0% 0% / 0.2) 0%);
		}
	`;#e=(Ce(this,h),Ce(this,d,void 0));get emoji(){return this.#e}set emoji($){this.#e=$}#t=(Ce(this,g),Ce(this,l,void 0));get answer(){return this.#t}set answer($){this.#t=$}#i=(Ce(this,r),Ce(this,v,0));get votes(){return this.#i}set votes($){this.#i=$}#a=(Ce(this,p),Ce(this,n,!1));get selected(){return this.#a}set selected($){this.#a=$}#s=(Ce(this,m),Ce(this,j,!1));get compactMode(){return this.#s}set compactMode($){this.#s=$}#r=(Ce(this,F),Ce(this,y,!1));get multipleAnswers(){return this.#r}set multipleAnswers($){this.#r=$}#o=(Ce(this,A),Ce(this,k,!1));get pollEnded(){return this.#o}set pollEnded($){this.#o=$}#l=(Ce(this,C),Ce(this,ae,!1));get pollVoted(){return this.#l}set pollVoted($){this.#l=$}#n=(Ce(this,pe),Ce(this,E,!1));get showResult(){return this.#n}set showResult($){this.#n=$}#d=(Ce(this,re),Ce(this,G,!1));get lightTheme(){return this.#d}set lightTheme($){this.#d=$}#c=(Ce(this,ne),0);get totalVotesPoll(){return this.#c}set totalVotesPoll($){this.#c=$}#h;get percentageVoted(){return this.#h}set percentageVoted($){this.#h=$}#u=[];get arrayAnswers(){return this.#u}set arrayAnswers($){this.#u=$}#m=[];get winners(){return this.#m}set winners($){this.#m=$}connectedCallback(){super.connectedCallback();let $=this.parentElement?.getElementsByTagName("discord-poll-answer");if($)for(let P=0;P<$?.length;P++){let he=$[P].attributes.getNamedItem("votes")?Number($[P].attributes.getNamedItem("votes")?.nodeValue):0;this.arrayAnswers.push({answer:$[P].attributes.getNamedItem("answer")?.nodeValue,value:he}),this.arrayAnswers=this.arrayAnswers.toSorted((Me,V)=>V.value-Me.value),this.totalVotesPoll+=he}for(let P=0;P<this.arrayAnswers?.length;P++)if(this.winners.includes(this.arrayAnswers[P].answer)||this.winners.push(this.arrayAnswers[P].answer),this.arrayAnswers[P+1])if(this.arrayAnswers[P].value===this.arrayAnswers[P+1].value)this.winners.includes(this.arrayAnswers[P+1].answer)||this.winners.push(this.arrayAnswers[P+1].answer);else break;if(this.parentElement?.getAttribute("multiple-answers")!==""){let P=0;if($)for(let he of $)he.selected&&P++;if(P>1)throw new Pe("<discord-poll> single vote was selected more than 1 answer")}this.percentageVoted=this.votes/this.totalVotesPoll*100}render(){return this.percentageVoted=this.percentageVoted.toPrecision(3).split(".")[1]==="0"?Number(this.percentageVoted.toPrecision(3).split(".")[0]):Number(this.percentageVoted.toPrecision(3)),f`
			<label>
				<div class="${me({"discord-answer-container":!this.pollVoted&&!this.pollEnded&&!this.showResult})}">
					<div
						class="${me({"discord-answer":!0,"discord-answer-selected":this.selected&&!this.pollEnded&&!this.showResult,"discord-answer-selected-ended":this.pollEnded&&this.winners.includes(this.answer)})}"
					>
						<div
							class=${me({"discord-answer-backdround-color":!0,"discord-background-color-selected":!this.pollEnded&&this.selected&&this.pollVoted,"discord-background-color-winner":this.pollEnded&&this.winners.includes(this.answer),"discord-background-color-default":this.pollEnded&&!this.winners.includes(this.answer)||!this.pollEnded&&!this.selected&&this.pollVoted||this.showResult})}
							style="width:${this.percentageVoted}%;"
						></div>
						<div class="discord-answer-flex">
							${I(this.emoji,()=>f`<img class="discord-answer-emoji" src="${this.emoji}" alt="emoji" />`)}
							<div class="discord-awnswer-title">${this.answer}</div>
						</div>
						<div class="discord-answer-flex">
							${I(this.pollVoted||this.pollEnded||this.showResult,()=>f`<h5 class="discord-answer-no-margin discord-quantity-votes">
										${this.votes} ${this.votes>1||this.votes===0?"votes":"vote"}
									</h5>`)}
							${I(this.pollVoted||this.pollEnded||this.showResult,()=>f`<h4 class="discord-answer-no-margin discord-percentage-votes">${this.percentageVoted}%</h4>`)}
							${I(this.selected&&!this.showResult,()=>I(this.multipleAnswers,()=>I(this.pollEnded,()=>I(this.winners.includes(this.answer),()=>f`<div class="discord-checkbox-div-answer-selected-ended-winner">
																${He({style:"width:24px;height:24px;"})}
															</div>`,()=>f`<div class="discord-checkbox-div-answer-selected-ended-no-winner">
																${He({style:"width:24px;height:24px;"})}
															</div>`),()=>I(!this.pollVoted,()=>f`<div class="discord-checkbox-div-multiple-answer-selected">
																${He({style:"width:24px;height:24px;"})}
															</div>`,()=>f`<div class="discord-checkbox-div-answer-selected-voted">
																${He({style:"width:24px;height:24px;"})}
															</div>`)),()=>I(this.pollEnded,()=>f`<div class="discord-checkbox-div-answer-selected-ended-winner">
														${He({style:"width:24px;height:24px;"})}
													</div>`,()=>I(!this.pollVoted,()=>f`
															<div class="discord-checkbox-div-answer">
																<div class="discord-checkbox-div-answer-selected"></div>
															</div>
														`,()=>f`<div class="discord-checkbox-div-answer-selected-voted">
																${He({style:"width:24px;height:24px;"})}
															</div>`))),()=>I(!this.pollEnded&&!this.pollVoted&&!this.showResult,()=>f`<div
												class="${me({"discord-checkbox-div-multiple-answer":this.multipleAnswers,"discord-checkbox-div-answer":!this.multipleAnswers})}"
											></div>`))}
						</div>
					</div>
					<span class="discord-answer-hidden"><input type="checkbox" @click=${()=>this._onClick()} /></span>
				</div>
			</label>
		`}_onClick(){if(this.pollEnded||this.pollVoted)return;let $=this.parentElement,P=$?.shadowRoot?.querySelector("button.discord-poll-button-vote"),he=$?.getElementsByTagName("discord-poll-answer");if(this.selected){if(this.selected=!1,P){if($?.getAttribute("multiple-answers")===""){let Me=0;if(he)for(let V of he)V.selected&&Me++;if(Me>0){P.className="discord-poll-button-vote";return}}P.className="discord-poll-button-vote discord-poll-button-vote-disabled"}return}if($?.getAttribute("multiple-answers")!==""&&he)for(let Me of he)Me.selected=!1;P&&(P.className="discord-poll-button-vote"),this.selected=!0}static{Ce(t,a)}};return w=t})();var Bl=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Hr=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Uu=(()=>{let e=[W("discord-pre")],i,a=[],t,s=N,h,o=[],d=[];var g=class extends s{static{t=this}static{let u=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean,reflect:!0})],Bl(this,null,h,{kind:"accessor",name:"embed",static:!1,private:!1,access:{has:l=>"embed"in l,get:l=>l.embed,set:(l,r)=>{l.embed=r}},metadata:u},o,d),Bl(null,i={value:t},e,{kind:"class",name:t.name,metadata:u},null,a),g=t=i.value,u&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:u})}static styles=U`
		:host pre {
			border-radius: 4px;
			padding: 0;
			font-size: 0.75rem;
			line-height: 1rem;
			margin-top: 6px;
			white-space: pre-wrap;
			background-clip: border-box;
			width: 90%;
			border: none;
		}

		:host([embed]) pre {
			margin: 0;
			margin-top: 6px;
			width: 100%;
		}
	`;#e=Hr(this,o,!1);get embed(){return this.#e}set embed(u){this.#e=u}render(){return f`<pre><slot></slot
		></pre>`}constructor(){super(...arguments),Hr(this,d)}static{Hr(t,a)}};return g=t})();var Ul=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Ar=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},qu=(()=>{let e=[W("discord-quote")],i,a=[],t,s=N,h,o=[],d=[];var g=class extends s{static{t=this}static{let u=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Ul(this,null,h,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:l=>"lightTheme"in l,get:l=>l.lightTheme,set:(l,r)=>{l.lightTheme=r}},metadata:u},o,d),Ul(null,i={value:t},e,{kind:"class",name:t.name,metadata:u},null,a),g=t=i.value,u&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:u})}static styles=U`
		:host {
			display: flex;
		}

		.discord-quote-divider {
			background-color: #4f545c;
			border-radius: 4px;
			font-size: 0.9em;
			font-style: normal;
			font-weight: 400;
			margin: 0;
			padding: 0;
			width: 4px;
		}

		:host([light-theme]) .discord-quote-divider {
			background-color: #c4c9ce;
		}

		blockquote {
			margin-block-end: unset;
			margin-block-start: unset;
			margin-inline-end: unset;
			margin-inline-start: unset;
			padding: 0 8px 0 12px;
		}
	`;#e=Ar(this,o,!1);get lightTheme(){return this.#e}set lightTheme(u){this.#e=u}render(){return f`
			<div class="discord-quote-divider"></div>
			<!-- display: inline -->
			<blockquote><slot></slot></blockquote>
		`}constructor(){super(...arguments),Ar(this,d)}static{Ar(t,a)}};return g=t})();var ri=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},it=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Fu=(()=>{let e=[W("discord-reaction")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[];var A=class extends s{static{t=this}static{let L=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_({type:Number})],p=[_({type:Boolean,reflect:!0})],m=[_({type:Boolean})],F=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],ri(this,null,h,{kind:"accessor",name:"emoji",static:!1,private:!1,access:{has:k=>"emoji"in k,get:k=>k.emoji,set:(k,C)=>{k.emoji=C}},metadata:L},o,d),ri(this,null,g,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:k=>"name"in k,get:k=>k.name,set:(k,C)=>{k.name=C}},metadata:L},u,l),ri(this,null,r,{kind:"accessor",name:"count",static:!1,private:!1,access:{has:k=>"count"in k,get:k=>k.count,set:(k,C)=>{k.count=C}},metadata:L},b,v),ri(this,null,p,{kind:"accessor",name:"reacted",static:!1,private:!1,access:{has:k=>"reacted"in k,get:k=>k.reacted,set:(k,C)=>{k.reacted=C}},metadata:L},c,n),ri(this,null,m,{kind:"accessor",name:"interactive",static:!1,private:!1,access:{has:k=>"interactive"in k,get:k=>k.interactive,set:(k,C)=>{k.interactive=C}},metadata:L},T,j),ri(this,null,F,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:k=>"lightTheme"in k,get:k=>k.lightTheme,set:(k,C)=>{k.lightTheme=C}},metadata:L},x,y),ri(null,i={value:t},e,{kind:"class",name:t.name,metadata:L},null,a),A=t=i.value,L&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:L})}static styles=U`
		:host > *:first-child {
			border-radius: 0.5rem;
			cursor: pointer;
			flex-shrink: 0;
			margin-right: 0.25rem;
			margin-bottom: 0.25rem;
			user-select: none;
			transition: none 0.1s ease;
			transition-property: background-color, border-color;
			background-color: #2f3136;
			border: 1px solid transparent;
		}

		:host([light-theme]) > *:first-child {
			background-color: #f2f3f5;
		}

		:host > *:first-child:hover {
			background-color: #36393f;
			border-color: #fff2;
		}

		:host([light-theme]:not([reacted])) > *:first-child:hover {
			background-color: white;
			border-color: #0003;
		}

		:host([reacted]) > *:first-child {
			background-color: rgba(88, 101, 242, 0.15);
			border-color: #5865f2;
		}

		:host([light-theme][reacted]) > *:first-child {
			background-color: #e7e9fd;
		}

		:host .discord-reaction-inner {
			display: flex;
			align-items: center;
			padding: 0.125rem 0.375rem;
		}

		:host img {
			width: 1rem;
			height: 1rem;
			margin: 0.125rem 0;
			min-width: auto;
			min-height: auto;
			object-fit: contain;
			vertical-align: bottom;
		}

		:host .discord-reaction-count {
			font-size: 0.875rem;
			font-weight: 500;
			margin-left: 0.375rem;
			text-align: center;
			color: #b9bbbe;
		}

		:host([light-theme]) .discord-reaction-count {
			color: #4f5660;
		}

		:host([reacted]) .discord-reaction-count {
			color: #dee0fc;
		}

		:host([light-theme][reacted]) .discord-reaction-count {
			color: #5865f2;
		}
	`;#e=it(this,o,void 0);get emoji(){return this.#e}set emoji(L){this.#e=L}#t=(it(this,d),it(this,u,":emoji:"));get name(){return this.#t}set name(L){this.#t=L}#i=(it(this,l),it(this,b,1));get count(){return this.#i}set count(L){this.#i=L}#a=(it(this,v),it(this,c,!1));get reacted(){return this.#a}set reacted(L){this.#a=L}#s=(it(this,n),it(this,T,!1));get interactive(){return this.#s}set interactive(L){this.#s=L}#r=(it(this,j),it(this,x,!1));get lightTheme(){return this.#r}set lightTheme(L){this.#r=L}render(){return f`<div class="discord-reaction-inner" @click=${this.handleReactionClick} @keydown=${this.handleReactionClick}>
			${I(this.emoji?.includes("http")||this.emoji?.startsWith("/")||this.emoji?.startsWith("./"),()=>f`<img src=${Y(this.emoji)} alt=${Y(this.name)} draggable="false" />`,()=>f`<span>${this.emoji}</span>`)}
			<span class="discord-reaction-count">${this.count}</span>
		</div>`}handleReactionClick=(it(this,y),L=>{this.interactive&&(L.shiftKey?this.count--:this.count++,this.count<=0&&(this.count=1))});static{it(t,a)}};return A=t})();var Zu=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Wu=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Qu=(()=>{let e=[W("discord-reactions")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;Zu(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			display: flex;
			-webkit-box-flex: 1;
			-ms-flex: 1 0 auto;
			flex: 1 0 auto;
			align-items: center;
			flex-wrap: wrap;
		}
	`;render(){return f`<slot></slot>`}static{Wu(t,a)}};return h=t})();var Lr=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Ta=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Yu=(()=>{let e=[W("discord-spoiler")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[];var r=class extends s{static{t=this}static{let b=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean,reflect:!0})],g=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Lr(this,null,h,{kind:"accessor",name:"activated",static:!1,private:!1,access:{has:v=>"activated"in v,get:v=>v.activated,set:(v,p)=>{v.activated=p}},metadata:b},o,d),Lr(this,null,g,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:v=>"lightTheme"in v,get:v=>v.lightTheme,set:(v,p)=>{v.lightTheme=p}},metadata:b},u,l),Lr(null,i={value:t},e,{kind:"class",name:t.name,metadata:b},null,a),r=t=i.value,b&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:b})}static styles=U`
		:host {
			background-color: #202225;
			border-radius: 3px;
			color: transparent;
			cursor: pointer;
		}

		:host([light-theme]) {
			background-color: #c4c9ce;
		}

		:host(:hover) {
			background-color: rgba(32, 34, 37, 0.8);
		}

		:host([light-theme]:hover) {
			background-color: #cfd3d7;
		}

		:host([activated]) {
			color: inherit;
			background-color: hsla(0, 0%, 100%, 0.1);
		}

		:host([light-theme][activated]) {
			background-color: #e5e5e5;
		}
	`;#e=Ta(this,o,!1);get activated(){return this.#e}set activated(b){this.#e=b}#t=(Ta(this,d),Ta(this,u,!1));get lightTheme(){return this.#t}set lightTheme(b){this.#t=b}render(){return f`<slot
			@click=${()=>{this.activated=!0}}
			@keydown=${()=>{this.activated=!0}}
		></slot>`}constructor(){super(...arguments),Ta(this,l)}static{Ta(t,a)}};return r=t})();var Wt=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},$a=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Gu=(()=>{let e=[W("discord-string-select-menu")],i,a=[],t,s=N,h=[],o,d=[],g=[],u,l=[],r=[],b,v=[],p=[],c;var n=class extends s{static{t=this}static{let m=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;o=[_({type:Boolean,attribute:"disabled"})],u=[_({attribute:"placeholder"})],b=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],c=[as({once:!1,capture:!0,passive:!0})],$a(this,null,o,{kind:"accessor",name:"disabled",static:!1,private:!1,access:{has:T=>"disabled"in T,get:T=>T.disabled,set:(T,j)=>{T.disabled=j}},metadata:m},d,g),$a(this,null,u,{kind:"accessor",name:"placeholder",static:!1,private:!1,access:{has:T=>"placeholder"in T,get:T=>T.placeholder,set:(T,j)=>{T.placeholder=j}},metadata:m},l,r),$a(this,null,b,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:T=>"lightTheme"in T,get:T=>T.lightTheme,set:(T,j)=>{T.lightTheme=j}},metadata:m},v,p),$a(this,null,c,{kind:"method",name:"_onClick",static:!1,private:!1,access:{has:T=>"_onClick"in T,get:T=>T._onClick},metadata:m},null,h),$a(null,i={value:t},e,{kind:"class",name:t.name,metadata:m},null,a),n=t=i.value,m&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:m})}static styles=U`
		.discord-string-select-menu {
			height: 36px;
			min-height: 36px;
			display: flex;
			align-items: center;
			justify-content: space-between;
			box-sizing: border-box;
			cursor: pointer;
			color: color-mix(in oklab, hsl(210 calc(1 * 9.1%) 87.1% / 1) 100%, black 0%);
			border: 1px solid;
			border-radius: 4px;
			background-color: color-mix(in oklab, hsl(225 calc(1 * 6.3%) 12.5% / 1) 100%, black 0%);
			border-color: color-mix(in oklab, hsl(225 calc(1 * 6.3%) 12.5% / 1) 100%, black 0%);
			padding: 8px !important;
			width: 90%;
			max-width: 400px;
			margin-right: 16px;
			transition: border 0.2s ease;
			font-weight: 500;
		}

		:host([light-theme]) .discord-string-select-menu {
			background-color: #ebebeb !important;
			border-color: #b5b5b5 !important;
			border: 1px solid;
			color: #2e3338;
		}

		:host([light-theme]) .discord-string-select-menu-option-slot {
			background-color: #ebebeb !important;
			border-color: #b5b5b5 !important;
			border: 1px solid;
			color: #2e3338;
		}

		.discord-string-select-menu-option-slot {
			overflow-y: auto;
			overflow-x: hidden;
			color: currentColor;
			border: none;
			border-top-left-radius: 0px;
			border-top-right-radius: 0px;
			border-color: color-mix(in oklab, hsl(225 calc(1 * 6.3%) 12.5% / 1) 100%, black 0%);
			background-color: color-mix(in oklab, hsl(220 calc(1 * 6.5%) 18% / 1) 100%, black 0%);
			cursor: pointer;
			box-sizing: border-box;
			border-radius: 4px;
			gap: 10px;
			display: block;
			max-height: 190px;
			position: absolute;
			width: 90%;
			max-width: 400px;
			z-index: 1002;
		}

		.discord-string-select-menu-option-slot::-webkit-scrollbar {
			width: 5px;
			background-color: transparent;
		}

		.discord-string-select-menu-option-slot::-webkit-scrollbar-track {
			background-color: transparent;
		}

		.discord-string-select-menu-option-slot::-webkit-scrollbar-thumb {
			border-radius: 10px;
			background-color: rgba(0, 0, 0, 0.3);
		}

		.discord-string-select-menu-label {
			width: 100%;
		}

		.discord-string-select-inside-menu {
			padding: 8px 8px 8px 12px;
			display: flex;
			align-items: center;
			justify-content: space-between;
		}

		.discord-string-select-menu-hidden {
			display: none;
		}

		.discord-string-select-menu-disabled {
			cursor: not-allowed !important;
			opacity: 0.5;
		}

		.discord-string-select-inside-menu:hover {
			border-color: black;
			cursor: pointer;
		}

		.discord-string-select-menu-rotated {
			transform: rotate(-180deg);
		}

		.discord-expand-more-icon {
			margin-left: auto;
		}
	`;#e=(Wt(this,h),Wt(this,d,void 0));get disabled(){return this.#e}set disabled(m){this.#e=m}#t=(Wt(this,g),Wt(this,l,"Make a selection"));get placeholder(){return this.#t}set placeholder(m){this.#t=m}#i=(Wt(this,r),Wt(this,v,!1));get lightTheme(){return this.#i}set lightTheme(m){this.#i=m}render(){return f`
			<label
				class="${me({"discord-string-select-menu-label":!0,"discord-string-select-menu":!0,"discord-string-select-menu-disabled":this.disabled})}"
			>
				<span>${this.placeholder}</span> ${Fi({class:"discord-expand-more-icon"})}
				<span class="discord-string-select-menu-hidden"><input type="checkbox" @click=${this._onClick} /></span>
			</label>
			<div class="discord-string-select-menu-option-slot discord-string-select-menu-hidden"><slot></slot></div>
		`}_onClick(){let m=this.shadowRoot?.querySelectorAll("svg.discord-expand-more-icon").item(0),T=this.shadowRoot?.querySelectorAll("div.discord-string-select-menu-option-slot").item(0);this.shadowRoot?.querySelectorAll("label.discord-string-select-menu").item(0)?.className.includes("discord-string-select-menu-disabled")||(T?.className.includes("discord-string-select-menu-hidden")?(T?.setAttribute("class","discord-string-select-menu-option-slot"),m?.setAttribute("class","discord-expand-more-icon discord-string-select-menu-rotated")):(T?.setAttribute("class","discord-string-select-menu-option-slot discord-string-select-menu-hidden"),m?.setAttribute("class","discord-expand-more-icon")))}constructor(){super(...arguments),Wt(this,p)}static{Wt(t,a)}};return n=t})();var oi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},at=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Ku=(()=>{let e=[W("discord-string-select-menu-option")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[];var A=class extends s{static{t=this}static{let L=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({reflect:!0,attribute:"emoji"})],g=[_({reflect:!0,attribute:"emoji-name"})],r=[_({attribute:"label"})],p=[_({attribute:"description"})],m=[_({reflect:!1,noAccessor:!0,attribute:!1})],F=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],oi(this,null,h,{kind:"accessor",name:"emoji",static:!1,private:!1,access:{has:k=>"emoji"in k,get:k=>k.emoji,set:(k,C)=>{k.emoji=C}},metadata:L},o,d),oi(this,null,g,{kind:"accessor",name:"emojiName",static:!1,private:!1,access:{has:k=>"emojiName"in k,get:k=>k.emojiName,set:(k,C)=>{k.emojiName=C}},metadata:L},u,l),oi(this,null,r,{kind:"accessor",name:"label",static:!1,private:!1,access:{has:k=>"label"in k,get:k=>k.label,set:(k,C)=>{k.label=C}},metadata:L},b,v),oi(this,null,p,{kind:"accessor",name:"description",static:!1,private:!1,access:{has:k=>"description"in k,get:k=>k.description,set:(k,C)=>{k.description=C}},metadata:L},c,n),oi(this,null,m,{kind:"accessor",name:"selectOption",static:!1,private:!1,access:{has:k=>"selectOption"in k,get:k=>k.selectOption,set:(k,C)=>{k.selectOption=C}},metadata:L},T,j),oi(this,null,F,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:k=>"lightTheme"in k,get:k=>k.lightTheme,set:(k,C)=>{k.lightTheme=C}},metadata:L},x,y),oi(null,i={value:t},e,{kind:"class",name:t.name,metadata:L},null,a),A=t=i.value,L&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:L})}static styles=U`
		label {
			display: flex;
			align-items: center;
			max-width: 400px;
			padding: 8px 8px 8px 12px;
			gap: 10px;
			font-size: small;
			cursor: pointer;
		}

		label:hover {
			background-color: rgba(255, 255, 255, 0.1);
		}

		:host([light-theme]) {
			background-color: #f2f3f5 !important;
			border-color: #d9d9d9 !important;
			color: #2e3338;
		}

		:host([light-theme]) label:hover {
			background-color: rgba(204, 204, 204, 2) !important;
		}

		.discord-string-select-menu-option-emoji {
			margin-right: 4px;
			object-fit: contain;
			width: 1.375em;
			height: 1.375em;
			vertical-align: bottom;
		}

		.discord-string-select-menu-option-ellipsis-text {
			overflow: hidden;
			text-overflow: ellipsis;
			white-space: nowrap;
		}

		.discord-string-select-menu-option-hidden {
			display: none;
		}
	`;#e=at(this,o,void 0);get emoji(){return this.#e}set emoji(L){this.#e=L}#t=(at(this,d),at(this,u,"emoji"));get emojiName(){return this.#t}set emojiName(L){this.#t=L}#i=(at(this,l),at(this,b,void 0));get label(){return this.#i}set label(L){this.#i=L}#a=(at(this,v),at(this,c,void 0));get description(){return this.#a}set description(L){this.#a=L}#s=(at(this,n),at(this,T,void 0));get selectOption(){return this.#s}set selectOption(L){this.#s=L}checkLabelIsProvided(){if(!this.label)throw new Pe("The label of option is required")}#r=(at(this,j),at(this,x,!1));get lightTheme(){return this.#r}set lightTheme(L){this.#r=L}render(){return this.checkLabelIsProvided(),f`
			<label>
				${I(this.emoji,()=>I(this.emoji?.includes("http")||this.emoji?.startsWith("/")||this.emoji?.startsWith("./"),()=>f`<img
								src=${this.emoji}
								alt=${Y(this.emojiName)}
								draggable="true"
								class="discord-string-select-menu-option-emoji"
							/>`,()=>f`<span class="discord-string-select-menu-option-emoji">${this.emoji}</span>`))}
				<div class="discord-string-select-menu-option-ellipsis-text">
					<div class="discord-string-select-menu-option-ellipsis-text">
						<strong>${this.label}</strong>
					</div>
					${I(this.description,()=>f`<span>${this.description}</span>`)}
				</div>
				<span class="discord-string-select-menu-option-hidden"><input type="checkbox" @click=${()=>this.selectOption?.()} /></span>
			</label>
		`}constructor(){super(...arguments),at(this,y)}static{at(t,a)}};return A=t})();var ql=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Or=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},Ju=(()=>{let e=[W("discord-subscript")],i,a=[],t,s=N,h,o=[],d=[];var g=class extends s{static{t=this}static{let u=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],ql(this,null,h,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:l=>"lightTheme"in l,get:l=>l.lightTheme,set:(l,r)=>{l.lightTheme=r}},metadata:u},o,d),ql(null,i={value:t},e,{kind:"class",name:t.name,metadata:u},null,a),g=t=i.value,u&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:u})}static styles=U`
		small {
			display: block;
			color: color-mix(in oklab, hsl(214 calc(1 * 8.1%) 61.2% / 1) 100%, black 0%);
			font-size: 0.8125rem;
			line-height: 1.11719rem;
		}

		:host([light-theme]) > small {
			color: color-mix(in oklab, hsl(228 calc(1 * 5.2%) 38% / 1) 100%, black 0%);
		}
	`;#e=Or(this,o,!1);get lightTheme(){return this.#e}set lightTheme(u){this.#e=u}render(){return f`
			<small>
				<span>
					<slot></slot>
				</span>
			</small>
		`}constructor(){super(...arguments),Or(this,d)}static{Or(t,a)}};return g=t})();var Xu=S`
	<path d="M4 0L0 4V8L4 12L8 8V4L4 0ZM7 7.59L4 10.59L1 7.59V4.41L4 1.41L7 4.41V7.59Z" fill="currentColor" />
	<path d="M2 4.83V7.17L4 9.17L6 7.17V4.83L4 2.83L2 4.83Z" fill="currentColor" />
`;function Ir(e={}){return f`<svg ${D(e)} aria-hidden="false" width="24" height="24" viewBox="0 0 8 12">${Xu}</svg>`}var em=S`
	<path
		fill="#3ba55c"
		fill-rule="evenodd"
		d="M17.7163041 15.36645368c-.0190957.02699568-1.9039523 2.6680735-2.9957762 2.63320406-3.0676659-.09785935-6.6733809-3.07188394-9.15694343-5.548738C3.08002193 9.9740657.09772497 6.3791404 0 3.3061316v-.024746C0 2.2060575 2.61386252.3152347 2.64082114.2972376c.7110335-.4971705 1.4917101-.3149497 1.80959713.1372281.19320342.2744561 2.19712724 3.2811005 2.42290565 3.6489167.09884826.1608492.14714912.3554431.14714912.5702838 0 .2744561-.07975258.5770327-.23701117.8751101-.1527655.2902036-.65262318 1.1664385-.89862055 1.594995.2673396.3768148.94804468 1.26429792 2.351016 2.66357424 1.39173858 1.39027775 2.28923588 2.07641807 2.67002628 2.34187563.4302146-.2452108 1.3086162-.74238132 1.5972981-.89423205.5447887-.28682915 1.0907006-.31944893 1.4568885-.08661115.3459689.2182151 3.3383754 2.21027167 3.6225641 2.41611376.2695862.19234426.4144887.5399137.4144887.91672846 0 .2969525-.089862.61190215-.2808189.88523346"
	/>
`;function Vr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${em}</svg>`}var tm=S`
	<g fill="none" fill-rule="evenodd">
		<path
			fill="#99AAB5"
			d="M0 14.25V18h3.75L14.81 6.94l-3.75-3.75L0 14.25zM17.71 4.04c.39-.39.39-1.02 0-1.41L15.37.29c-.39-.39-1.02-.39-1.41 0l-1.83 1.83 3.75 3.75 1.83-1.83z"
		/>
		<path d="M0 0h18v18H0" />
	</g>
`;function Pr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${tm}</svg>`}var im=S`
	<g fill="none" fill-rule="evenodd">
		<path d="M0 0h18v18H0z" />
		<path
			fill="#99AAB5"
			d="M3.2765961.00034226C6.344262.0982016 9.949977 3.0722262 12.43353953 5.54908026c2.48356254 2.47685405 5.4658595 6.07177934 5.56358447 9.14478814 0 1.1000741-2.61386252 2.9908969-2.64082114 3.008894-.7110335.4971705-1.4917101.3149497-1.80959713-.1372281-.19320342-.2744561-2.19712724-3.2811005-2.42290565-3.6489167-.09884826-.1608492-.14714912-.3554431-.14714912-.5702838 0-.2744561.07975258-.5770327.23701117-.8751101.1527655-.2902036.65262318-1.1664385.89862055-1.594995-.2673396-.3768148-.94804468-1.26429792-2.351016-2.66357424C8.3695281 6.8223767 7.4720308 6.1362364 7.0912404 5.87077883c-.4302146.2452108-1.3086162.74238132-1.5972981.89423205-.5447887.28682915-1.0907006.31944893-1.4568885.08661115C3.6910849 6.63340693.6986784 4.64135036.4144897 4.43550827.1449035 4.243164.000001 3.89559457.000001 3.5187798c0-.29695252.089862-.61190217.2808189-.88523348.0190957-.02699568 1.9039523-2.6680735 2.9957762-2.63320406z"
		/>
	</g>
`;function Rr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${im}</svg>`}var am=S`
	<path
		d="m16.908 8.39684-8.29587-8.295827-1.18584 1.184157 1.18584 1.18584-4.14834 4.1475v.00167l-1.18583-1.18583-1.185 1.18583 3.55583 3.55502-4.740831 4.74 1.185001 1.185 4.74083-4.74 3.55581 3.555 1.185-1.185-1.185-1.185 4.1475-4.14836h.0009l1.185 1.185z"
		fill="#b9bbbe"
	/>
`;function Nr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${am}</svg>`}var sm=S`
	<path
		fill="#b9bbbe"
		fill-rule="evenodd"
		d="M1.575 9a2.25 2.25 0 0 0 0 3.18l.345.345c.128.128.323.15.488.075a2.25 2.25 0 0 1 3 3 .43.43 0 0 0 .06.48l.352.345a2.25 2.25 0 0 0 3.18 0l5.077-5.077a.75.75 0 0 1 1.02-1.02L16.425 9a2.25 2.25 0 0 0 0-3.18l-.345-.352a.42.42 0 0 0-.488-.06 2.25 2.25 0 0 1-3-3 .42.42 0 0 0-.068-.488l-.345-.345a2.25 2.25 0 0 0-3.18 0L7.671 2.903a.75.75 0 0 1-1.02 1.02zm7.508-4.725a.75.75 0 1 0-1.057 1.05l.517.525A.75.75 0 1 0 9.6 4.785l-.517-.525Zm2.063 2.063a.75.75 0 1 0-1.057 1.057l.517.525a.75.75 0 0 0 1.057-1.065l-.517-.525Zm2.063 2.063a.75.75 0 0 0-1.057 1.057l.517.525a.75.75 0 0 0 1.057-1.065l-.517-.525Z"
		clip-rule="evenodd"
	/>
`;function Br(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${sm}</svg>`}var rm=S`
	<path
		d="M10 0C4.486 0 0 4.486 0 10C0 15.515 4.486 20 10 20C15.514 20 20 15.515 20 10C20 4.486 15.514 0 10 0ZM9 4H11V11H9V4ZM10 15.25C9.31 15.25 8.75 14.691 8.75 14C8.75 13.31 9.31 12.75 10 12.75C10.69 12.75 11.25 13.31 11.25 14C11.25 14.691 10.69 15.25 10 15.25Z"
		fill-rule="evenodd"
		clip-rule="evenodd"
		fill="currentColor"
	/>
`;function Ur(e={}){return f`<svg ${D(e)} aria-hidden="false" width="20" height="20" viewBox="0 0 20 20">${rm}</svg>`}var om=S`
	<path
		xmlns="http://www.w3.org/2000/svg"
		d="M18.4 4L12 10.4L5.6 4L4 5.6L10.4 12L4 18.4L5.6 20L12 13.6L18.4 20L20 18.4L13.6 12L20 5.6L18.4 4Z"
		fill="#ed4245"
	/>
`;function qr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="20" height="20" viewBox="0 0 20 20">${om}</svg>`}var lm=S`
	<path
		fill="currentColor"
		d="M5.43309 21C5.35842 21 5.30189 20.9325 5.31494 20.859L5.99991 17H2.14274C2.06819 17 2.01168 16.9327 2.02453 16.8593L2.33253 15.0993C2.34258 15.0419 2.39244 15 2.45074 15H6.34991L7.40991 9H3.55274C3.47819 9 3.42168 8.93274 3.43453 8.85931L3.74253 7.09931C3.75258 7.04189 3.80244 7 3.86074 7H7.75991L8.45234 3.09903C8.46251 3.04174 8.51231 3 8.57049 3H10.3267C10.4014 3 10.4579 3.06746 10.4449 3.14097L9.75991 7H15.7599L16.4523 3.09903C16.4625 3.04174 16.5123 3 16.5705 3H18.3267C18.4014 3 18.4579 3.06746 18.4449 3.14097L17.7599 7H21.6171C21.6916 7 21.7481 7.06725 21.7353 7.14069L21.4273 8.90069C21.4172 8.95811 21.3674 9 21.3091 9H17.4099L17.0495 11.04H15.05L15.4104 9H9.41035L8.35035 15H10.5599V17H7.99991L7.30749 20.901C7.29732 20.9583 7.24752 21 7.18934 21H5.43309Z"
	/>
	<path
		fill="currentColor"
		d="M13.4399 12.96C12.9097 12.96 12.4799 13.3898 12.4799 13.92V20.2213C12.4799 20.7515 12.9097 21.1813 13.4399 21.1813H14.3999C14.5325 21.1813 14.6399 21.2887 14.6399 21.4213V23.4597C14.6399 23.6677 14.8865 23.7773 15.0408 23.6378L17.4858 21.4289C17.6622 21.2695 17.8916 21.1813 18.1294 21.1813H22.5599C23.0901 21.1813 23.5199 20.7515 23.5199 20.2213V13.92C23.5199 13.3898 23.0901 12.96 22.5599 12.96H13.4399Z"
	/>
`;function Fr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="24" height="24" viewBox="0 0 24 24">${lm}</svg>`}var nm=S`
	<g fill="none" fill-rule="evenodd">
		<path d="M18 0H0v18h18z" />
		<path fill="#3ba55c" d="M0 8h14.2l-3.6-3.6L12 3l6 6-6 6-1.4-1.4 3.6-3.6H0" />
	</g>
`;function Zr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${nm}</svg>`}var dm=S`
	<g fill="none" fill-rule="evenodd" stroke="none" stroke-width="1">
		<path d="M18 0H0v18h18z" />
		<path fill="#ed4245" d="M3.8 8l3.6-3.6L6 3 0 9l6 6 1.4-1.4L3.8 10H18V8" />
	</g>
`;function Wr(e={}){return f`<svg ${D(e)} aria-hidden="false" width="18" height="18" viewBox="0 0 18 18">${dm}</svg>`}var Gi=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ft=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},cm=(()=>{let e=[W("discord-system-message")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[];var F=class extends s{static{t=this}static{let x=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:String})],g=[_({reflect:!0,attribute:"type"})],r=[_({type:Boolean,reflect:!0,attribute:"channel-name"})],p=[_({type:Boolean,reflect:!0,attribute:"has-thread"})],m=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Gi(this,null,h,{kind:"accessor",name:"timestamp",static:!1,private:!1,access:{has:y=>"timestamp"in y,get:y=>y.timestamp,set:(y,A)=>{y.timestamp=A}},metadata:x},o,d),Gi(this,null,g,{kind:"accessor",name:"type",static:!1,private:!1,access:{has:y=>"type"in y,get:y=>y.type,set:(y,A)=>{y.type=A}},metadata:x},u,l),Gi(this,null,r,{kind:"accessor",name:"channelName",static:!1,private:!1,access:{has:y=>"channelName"in y,get:y=>y.channelName,set:(y,A)=>{y.channelName=A}},metadata:x},b,v),Gi(this,null,p,{kind:"accessor",name:"hasThread",static:!1,private:!1,access:{has:y=>"hasThread"in y,get:y=>y.hasThread,set:(y,A)=>{y.hasThread=A}},metadata:x},c,n),Gi(this,null,m,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:y=>"lightTheme"in y,get:y=>y.lightTheme,set:(y,A)=>{y.lightTheme=A}},metadata:x},T,j),Gi(null,i={value:t},e,{kind:"class",name:t.name,metadata:x},null,a),F=t=i.value,x&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:x})}static styles=U`
		:host {
			color: #8e9297;
			display: flex;
			font-weight: 400;
			font-size: 1rem;
			font-family: 'gg sans', 'Noto Sans', Whitney, 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
			padding: 0px 1em;

			position: relative;
			word-wrap: break-word;
			-webkit-user-select: text;
			-moz-user-select: text;
			-ms-user-select: text;
			user-select: text;
			-webkit-box-flex: 0;
			-ms-flex: 0 0 auto;
			flex: 0 0 auto;
			padding-right: 0;
			min-height: 1.375rem;
			padding-right: 48px !important;
			margin-top: 1.0625rem;
		}

		:host([light-theme]) {
			color: #2e3338;
			border-color: #eceeef;
		}

		:host([channel-name]) {
			color: #fff;
		}

		:host([light-theme][channel-name]) {
			color: #060607;
		}

		:host([type='boost']) svg {
			color: #ff73fa;
		}

		:host([type='alert']) svg {
			color: #faa81a;
		}

		:host([type='error']) svg {
			color: #faa81a;
		}

		:host .discord-message-icon {
			margin-right: 16px;
			margin-top: 5px;
			min-width: 40px;
			display: flex;
			align-items: flex-start;
			justify-content: center;
		}

		:host .discord-message-icon svg {
			width: 16px;
			height: 16px;
		}

		:host .discord-message-timestamp {
			color: #72767d;
			font-size: 12px;
			margin-left: 3px;
		}

		:host([light-theme]) .discord-message-timestamp {
			color: #747f8d;
		}

		:host .discord-message-content {
			width: 100%;
			line-height: 160%;
			font-weight: normal;
			padding-top: 2px;
			display: flex;
			flex-direction: column;
		}

		:host .discord-message-content ::slotted(i) {
			font-style: normal;
			cursor: pointer;
			color: white;
			font-weight: 500;
		}

		:host([light-theme]) .discord-message-content ::slotted(i) {
			color: #060607;
		}

		:host .discord-message-content ::slotted(i:hover) {
			text-decoration: underline;
		}

		:host(:hover) {
			background-color: rgba(4, 4, 5, 0.07);
		}

		:host([light-theme]:hover) {
			background-color: rgba(6, 6, 7, 0.02);
		}

		:host([has-thread]):after {
			width: 2rem;
			left: 2.2rem;
			top: 1.75rem;
			border-left: 2px solid #4f545c !important;
			border-bottom: 2px solid #4f545c !important;
			border-bottom-left-radius: 8px !important;
			bottom: 29px;
			content: '';
			position: absolute;
		}

		:host([light-theme][has-thread]):after {
			border-color: #747f8d !important;
		}
	`;#e=ft(this,o,new Date);get timestamp(){return this.#e}set timestamp(x){this.#e=x}#t=(ft(this,d),ft(this,u,"join"));get type(){return this.#t}set type(x){this.#t=x}#i=(ft(this,l),ft(this,b,!1));get channelName(){return this.#i}set channelName(x){this.#i=x}#a=(ft(this,v),ft(this,c,!1));get hasThread(){return this.#a}set hasThread(x){this.#a=x}#s=(ft(this,n),ft(this,T,!1));get lightTheme(){return this.#s}set lightTheme(x){this.#s=x}checkType(){if(typeof this.type!="string")throw new TypeError("DiscordSystemMessage `type` prop must be a string.");if(!["join","leave","call","missed-call","boost","edit","thread","pin","alert","error","upgrade"].includes(this.type))throw new RangeError("DiscordSystemMessage `type` prop must be one of: 'join', 'leave', 'call', 'missed-call', 'boost', 'edit', 'thread', 'pin', 'alert', 'upgrade', 'error'")}willUpdate(){this.hasThread=Array.from(this.children).some(x=>x.tagName.toLowerCase()==="discord-thread")}render(){return this.timestamp=Zt(this.timestamp),this.checkType(),f`<div class="discord-message-icon">
				${Qi(this.type,[["join",()=>Zr()],["leave",()=>Wr()],["call",()=>Vr()],["missed-call",()=>Rr()],["edit",()=>Pr()],["boost",()=>Ir()],["thread",()=>Fr()],["pin",()=>Nr()],["alert",()=>Ur()],["error",()=>qr()],["upgrade",()=>Br()]])}
			</div>
			<div class="discord-message-content">
				<span>
					<slot></slot>
					<span class="discord-message-timestamp">${this.timestamp}</span>
				</span>
				<slot name="reactions"></slot>
				<slot name="thread"></slot>
			</div>`}constructor(){super(...arguments),ft(this,j)}static{ft(t,a)}};return F=t})();var Os=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},li=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},hm=(()=>{let e=[W("discord-tenor-video")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[];var p=class extends s{static{t=this}static{let c=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_({type:Number})],r=[_({type:Number})],Os(this,null,h,{kind:"accessor",name:"url",static:!1,private:!1,access:{has:n=>"url"in n,get:n=>n.url,set:(n,m)=>{n.url=m}},metadata:c},o,d),Os(this,null,g,{kind:"accessor",name:"height",static:!1,private:!1,access:{has:n=>"height"in n,get:n=>n.height,set:(n,m)=>{n.height=m}},metadata:c},u,l),Os(this,null,r,{kind:"accessor",name:"width",static:!1,private:!1,access:{has:n=>"width"in n,get:n=>n.width,set:(n,m)=>{n.width=m}},metadata:c},b,v),Os(null,i={value:t},e,{kind:"class",name:t.name,metadata:c},null,a),p=t=i.value,c&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:c})}static styles=U`
		:host {
			color: #dcddde;
			display: flex;
			font-size: 13px;
			line-height: 150%;
			margin-bottom: 8px;
			margin-top: 8px;
		}

		.discord-tenor-video-wrapper {
			max-width: 169px;
			width: 100%;
			cursor: pointer;
			display: block;
			position: relative;
			-webkit-user-select: text;
			-moz-user-select: text;
			user-select: text;
			overflow: hidden;
			border-radius: 3px;
		}

		.discord-tenor-video {
			-webkit-box-align: center;
			-webkit-box-pack: center;
			align-items: center;
			border-radius: 0;
			cursor: pointer;
			display: flex;
			height: 100%;
			justify-content: center;
			max-height: 100%;
			width: 100%;
			left: 0px;
			top: 0px;
		}

		.discord-tenor-video-original-link {
			position: absolute;
			top: 0;
			right: 0;
			bottom: 0;
			left: 0;
			z-index: 1;
		}

		.discord-tenor-video-image-accessory {
			position: absolute;
			top: 6px;
			left: 6px;
			z-index: 3;
		}

		.discord-tenor-video-gif-tag {
			background-image: url('data:image/svg+xml;base64,PHN2ZyBmaWxsPSJub25lIiBoZWlnaHQ9IjIyIiB2aWV3Qm94PSIwIDAgMjkgMjIiIHdpZHRoPSIyOSIgeG1sbnM9Imh0dHA6Ly93d3cudzMub3JnLzIwMDAvc3ZnIiB4bWxuczp4bGluaz0iaHR0cDovL3d3dy53My5vcmcvMTk5OS94bGluayI+PGNsaXBQYXRoIGlkPSJhIj48cGF0aCBkPSJtMCAwaDI5djIyaC0yOXoiLz48L2NsaXBQYXRoPjxnIGNsaXAtcGF0aD0idXJsKCNhKSI+PHBhdGggZD0ibTI2IDBoLTIzYy0xLjY1Njg1IDAtMyAxLjM0MzE1LTMgM3YxNmMwIDEuNjU2OSAxLjM0MzE1IDMgMyAzaDIzYzEuNjU2OSAwIDMtMS4zNDMxIDMtM3YtMTZjMC0xLjY1Njg1LTEuMzQzMS0zLTMtM3oiIGZpbGw9IiMyMDIyMjUiIGZpbGwtb3BhY2l0eT0iLjgiLz48ZyBmaWxsPSIjZmZmIj48cGF0aCBkPSJtOC4wMTcyNSAxNi4yMDU0Yy0uODQxIDAtMS41ODUzNC0uMjE3NS0yLjIzMy0uNjUyNS0uNjQ3NjctLjQzNS0xLjE1MDM0LTEuMDQ0LTEuNTA4LTEuODI3LS4zNTc2Ny0uNzkyNi0uNTM2NS0xLjcwMTMtLjUzNjUtMi43MjYgMC0xLjAxNDk3LjE4ODUtMS45MTM5Ny41NjU1LTIuNjk2OTcuMzg2NjYtLjc4My45NDI1LTEuMzk2ODMgMS42Njc1LTEuODQxNS43MzQ2Ni0uNDQ0NjYgMS42MDk1LS42NjcgMi42MjQ1LS42NjcuODYwMzMgMCAxLjYyODg1LjE4MzY3IDIuMzA1NDUuNTUxLjY4NjQuMzY3MzQgMS4yMDM1Ljg4NDUgMS41NTE1IDEuNTUxNWwtMS42Mzg1IDEuMTc0NWMtLjQ5My0uOTA4NjYtMS4yMjc2Mi0xLjM2My0yLjIwMzk1LTEuMzYzLS44ODkzNCAwLTEuNTcwODQuMjktMi4wNDQ1Ljg3LS40NzM2Ny41NzAzNC0uNzEwNSAxLjM3NzUtLjcxMDUgMi40MjE0NyAwIDEuMDUzNy4yMzY4MyAxLjg2NTcuNzEwNSAyLjQzNi40NzM2Ni41NzA0IDEuMTU1MTYuODU1NSAyLjA0NDUuODU1NS4zOTYzMyAwIC43NTg4My0uMDcyNSAxLjA4NzUtLjIxNzUuMzM4MzUtLjE1NDYuNTk5MzUtLjM2MjUuNzgyOTUtLjYyMzV2LTEuMjQ3aC0yLjMwNTQ1di0xLjg4NWg0LjM2NDQ1djUuNjg0aC0xLjcxMWwtLjI3NTUtLjk1N2MtLjU3MDI5Ljc3MzQtMS40MTYxMiAxLjE2LTIuNTM3NDUgMS4xNnoiLz48cGF0aCBkPSJtMTYuNTQ0NCAxNi4wMDI0aC0yLjExN3YtMTAuMDA0OTdoMi4xMTd6Ii8+PHBhdGggZD0ibTIwLjY5MzMgMTYuMDAyNGgtMi4xMTd2LTEwLjAwNDk3aDYuNjg0NXYxLjkxNGgtNC41Njc1djIuMzc3OTdoMy43MTJ2MS45MTRoLTMuNzEyeiIvPjwvZz48L2c+PC9zdmc+');
			width: 29px;
			height: 22px;
		}
	`;#e=li(this,o,void 0);get url(){return this.#e}set url(c){this.#e=c}#t=(li(this,d),li(this,u,void 0));get height(){return this.#t}set height(c){this.#t=c}#i=(li(this,l),li(this,b,void 0));get width(){return this.#i}set width(c){this.#i=c}render(){return f`
			<div class="discord-tenor-video-wrapper" height=${Y(this.height)} width=${Y(this.width)}>
				<a target="_blank" class="discord-tenor-video-original-link" href=${Y(this.url)}> </a>
				<video
					autoplay
					muted
					loop
					preload="auto"
					src=${Y(this.url)}
					class="discord-tenor-video"
					height=${Y(this.height)}
					width=${Y(this.width)}
				></video>
				<div class="discord-tenor-video-image-accessory">
					<div class="discord-tenor-video-gif-tag"></div>
				</div>
			</div>
		`}constructor(){super(...arguments),li(this,v)}static{li(t,a)}};return p=t})();var Is=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},ni=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},um=(()=>{let e=[W("discord-thread")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[];var p=class extends s{static{t=this}static{let c=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Is(this,null,h,{kind:"accessor",name:"name",static:!1,private:!1,access:{has:n=>"name"in n,get:n=>n.name,set:(n,m)=>{n.name=m}},metadata:c},o,d),Is(this,null,g,{kind:"accessor",name:"cta",static:!1,private:!1,access:{has:n=>"cta"in n,get:n=>n.cta,set:(n,m)=>{n.cta=m}},metadata:c},u,l),Is(this,null,r,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:n=>"lightTheme"in n,get:n=>n.lightTheme,set:(n,m)=>{n.lightTheme=m}},metadata:c},b,v),Is(null,i={value:t},e,{kind:"class",name:t.name,metadata:c},null,a),p=t=i.value,c&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:c})}static styles=U`
		:host {
			background-color: #2f3136;
			border-radius: 4px;
			cursor: pointer;
			margin-top: 8px;
			max-width: 480px;
			min-width: 0;
			padding: 8px;
			display: inline-flex;
			width: fit-content;
			flex-direction: column;
		}

		:host([light-theme]) {
			background-color: #f2f3f5;
		}

		:host .discord-thread-top {
			display: flex;
		}

		:host .discord-thread-bottom {
			font-size: 0.875rem;
			line-height: 1.125rem;
			align-items: center;
			color: #b9bbbe;
			display: flex;
			margin-top: 2px;
			white-space: nowrap;
		}

		:host([light-theme]) .discord-thread-bottom {
			color: #4f5660;
		}

		:host .discord-thread-name {
			font-size: 0.875rem;
			font-weight: 600;
			line-height: 1.125rem;
			color: white;
			margin-right: 8px;
			overflow: hidden;
			text-overflow: ellipsis;
			white-space: nowrap;
		}

		:host([light-theme]) .discord-thread-name {
			color: #060607;
		}

		:host .discord-thread-cta {
			color: #00aff4;
			flex-shrink: 0;
			font-size: 0.875rem;
			font-weight: 600;
			line-height: 1.125rem;
		}

		:host .discord-thread-cta:hover {
			text-decoration: underline;
		}

		.discord-thread:hover .discord-thread-cta {
			text-decoration: underline;
		}
	`;#e=ni(this,o,"Thread");get name(){return this.#e}set name(c){this.#e=c}#t=(ni(this,d),ni(this,u,"See Thread"));get cta(){return this.#t}set cta(c){this.#t=c}#i=(ni(this,l),ni(this,b,!1));get lightTheme(){return this.#i}set lightTheme(c){this.#i=c}render(){return f`
			<div class="discord-thread-top">
				<span class="discord-thread-name">${this.name}</span>
				<span class="discord-thread-cta" aria-hidden="true"> ${this.cta} › </span>
			</div>
			<span class="discord-thread-bottom">
				<slot></slot>
			</span>
		`}constructor(){super(...arguments),ni(this,v)}static{ni(t,a)}};return p=t})();var pt=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},De=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},mm=(()=>{let e=[W("discord-thread-message")],i,a=[],t,s=N,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[],p,c=[],n=[],m,T=[],j=[],F,x=[],y=[],A,L=[],k=[],C,R=[],ae=[],pe,Z=[],E=[],re,X=[],G=[];var ne=class extends s{static{t=this}static{let B=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[_()],p=[_({type:Boolean})],m=[_({type:Boolean})],F=[_({type:Boolean})],A=[_({type:Boolean})],C=[_({attribute:"role-color"})],pe=[_({attribute:"relative-timestamp"})],re=[ie({context:de}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],pt(this,null,h,{kind:"accessor",name:"profile",static:!1,private:!1,access:{has:w=>"profile"in w,get:w=>w.profile,set:(w,$)=>{w.profile=$}},metadata:B},o,d),pt(this,null,g,{kind:"accessor",name:"author",static:!1,private:!1,access:{has:w=>"author"in w,get:w=>w.author,set:(w,$)=>{w.author=$}},metadata:B},u,l),pt(this,null,r,{kind:"accessor",name:"avatar",static:!1,private:!1,access:{has:w=>"avatar"in w,get:w=>w.avatar,set:(w,$)=>{w.avatar=$}},metadata:B},b,v),pt(this,null,p,{kind:"accessor",name:"bot",static:!1,private:!1,access:{has:w=>"bot"in w,get:w=>w.bot,set:(w,$)=>{w.bot=$}},metadata:B},c,n),pt(this,null,m,{kind:"accessor",name:"server",static:!1,private:!1,access:{has:w=>"server"in w,get:w=>w.server,set:(w,$)=>{w.server=$}},metadata:B},T,j),pt(this,null,F,{kind:"accessor",name:"verified",static:!1,private:!1,access:{has:w=>"verified"in w,get:w=>w.verified,set:(w,$)=>{w.verified=$}},metadata:B},x,y),pt(this,null,A,{kind:"accessor",name:"edited",static:!1,private:!1,access:{has:w=>"edited"in w,get:w=>w.edited,set:(w,$)=>{w.edited=$}},metadata:B},L,k),pt(this,null,C,{kind:"accessor",name:"roleColor",static:!1,private:!1,access:{has:w=>"roleColor"in w,get:w=>w.roleColor,set:(w,$)=>{w.roleColor=$}},metadata:B},R,ae),pt(this,null,pe,{kind:"accessor",name:"relativeTimestamp",static:!1,private:!1,access:{has:w=>"relativeTimestamp"in w,get:w=>w.relativeTimestamp,set:(w,$)=>{w.relativeTimestamp=$}},metadata:B},Z,E),pt(this,null,re,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:w=>"lightTheme"in w,get:w=>w.lightTheme,set:(w,$)=>{w.lightTheme=$}},metadata:B},X,G),pt(null,i={value:t},e,{kind:"class",name:t.name,metadata:B},null,a),ne=t=i.value,B&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:B})}static styles=U`
		:host {
			height: 18px;
			min-width: 0;
			display: flex;
			align-items: center;
			font-size: 0.875rem;
			line-height: 1.125rem;
		}

		:host .discord-thread-message-avatar {
			margin-right: 8px;
			flex: 0 0 auto;
			width: 16px;
			height: 16px;
			border-radius: 50%;
			user-select: none;
		}

		:host .discord-thread-message-username {
			flex-shrink: 0;
			font-size: inherit;
			line-height: inherit;
			margin-right: 0.25rem;
			opacity: 0.64;
			color: white;
			display: inline;
			vertical-align: baseline;
			position: relative;
			overflow: hidden;
		}

		:host([light-theme]) .discord-thread-message-username {
			color: #060607;
		}

		:host .discord-application-tag {
			background-color: #5865f2;
			color: #fff;
			font-size: 0.65em;
			margin-right: 5px;
			border-radius: 3px;
			line-height: 100%;
			text-transform: uppercase;
			display: flex;
			align-items: center;
			height: 0.9375rem;
			padding: 0 0.275rem;
			margin-top: 0.075em;
			border-radius: 0.1875rem;
		}

		:host .discord-application-tag-verified {
			display: inline-block;
			width: 0.9375rem;
			height: 0.9375rem;
			margin-left: -0.25rem;
		}

		:host .discord-thread-message-content {
			display: flex;
			align-items: baseline;
		}

		:host .discord-message-edited {
			color: #72767d;
			font-size: 10px;
			margin-left: 5px;
		}

		:host .discord-thread-message-timestamp {
			color: #72767d;
			flex-shrink: 0;
			margin-left: 8px;
			font-size: 0.875rem;
			line-height: 1.125rem;
		}

		:host([light-theme]) .discord-thread-message-timestamp,
		:host([light-theme]) .discord-message-edited {
			color: #747f8d;
		}
	`;#e=De(this,o,void 0);get profile(){return this.#e}set profile(B){this.#e=B}#t=(De(this,d),De(this,u,"User"));get author(){return this.#t}set author(B){this.#t=B}#i=(De(this,l),De(this,b,void 0));get avatar(){return this.#i}set avatar(B){this.#i=B}#a=(De(this,v),De(this,c,!1));get bot(){return this.#a}set bot(B){this.#a=B}#s=(De(this,n),De(this,T,!1));get server(){return this.#s}set server(B){this.#s=B}#r=(De(this,j),De(this,x,!1));get verified(){return this.#r}set verified(B){this.#r=B}#o=(De(this,y),De(this,L,!1));get edited(){return this.#o}set edited(B){this.#o=B}#l=(De(this,k),De(this,R,void 0));get roleColor(){return this.#l}set roleColor(B){this.#l=B}#n=(De(this,ae),De(this,Z,"1m ago"));get relativeTimestamp(){return this.#n}set relativeTimestamp(B){this.#n=B}#d=(De(this,E),De(this,X,!1));get lightTheme(){return this.#d}set lightTheme(B){this.#d=B}resolveAvatar(B){return Ve[B]??B??Ve.default}render(){let B={author:this.author,bot:this.bot,verified:this.verified,server:this.server,roleColor:this.roleColor},w=Reflect.get(ot,this.profile)??{},$={...B,...w,avatar:this.resolveAvatar(w.avatar??this.avatar)};return f`<img src=${Y($.avatar)} class="discord-thread-message-avatar" alt=${Y($.author)} />
			${I($.bot&&!$.server,()=>f`<span class="discord-application-tag"> ${$.verified?He():null} App </span>`)}
			${I($.server&&!$.bot,()=>f`<span class="discord-application-tag">Server</span>`)}
			<span class="discord-thread-message-username" style=${Ye({color:$.roleColor})}> ${$.author} </span>
			<div class="discord-thread-message-content">
				<slot></slot>
				${I(this.edited,()=>f`<span class="discord-message-edited">(edited)</span>`)}
			</div>
			<span class="discord-thread-message-timestamp">${this.relativeTimestamp}</span>`}constructor(){super(...arguments),De(this,G)}static{De(t,a)}};return ne=t})();var fm=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},pm=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},vm=(()=>{let e=[W("discord-time")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;fm(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o})}static styles=U`
		:host {
			white-space: nowrap;
			background-color: #ffffff0f;
			border-radius: 3px;
			padding: 0 2px;
		}
	`;render(){return f`<slot></slot>`}static{pm(t,a)}};return h=t})();var gm=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},bm=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},_m=(()=>{let e=[W("discord-underlined")],i,a=[],t,s=N;var h=class extends s{static{t=this}static{let o=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;gm(null,i={value:t},e,{kind:"class",name:t.name,metadata:o},null,a),h=t=i.value,o&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:o}),bm(t,a)}render(){return f`
			<u>
				<slot></slot>
			</u>
		`}};return h=t})();var Fl=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},Qr=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},ym=(()=>{let e=[W("discord-unordered-list")],i,a=[],t,s=N,h,o=[],d=[];var g=class extends s{static{t=this}static{let u=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_({type:Boolean,reflect:!0})],Fl(this,null,h,{kind:"accessor",name:"nested",static:!1,private:!1,access:{has:l=>"nested"in l,get:l=>l.nested,set:(l,r)=>{l.nested=r}},metadata:u},o,d),Fl(null,i={value:t},e,{kind:"class",name:t.name,metadata:u},null,a),g=t=i.value,u&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:u})}static styles=U`
		:host > ul {
			list-style-image: initial;
			list-style: disc;
			list-style-position: outside;
			margin: 4px 0 0 16px;
			padding: 0px;
		}

		:host([nested]) > ul {
			list-style: circle;
		}
	`;#e=Qr(this,o,!1);get nested(){return this.#e}set nested(u){this.#e=u}checkChildren(){if(!Array.from(this.children).every(l=>{let r=l.tagName.toLowerCase();return r==="discord-list-item"||r==="discord-unordered-list"||r==="discord-ordered-list"}))throw new Pe("All direct children inside of a <discord-unordered-list> components must be one of <discord-unordered-list>, <discord-ordered-list>, or <discord-list-item>.")}willUpdate(){(this.parentElement?.tagName.toLowerCase()==="discord-unordered-list"||this.parentElement?.tagName.toLowerCase()==="discord-ordered-list")&&(this.nested=!0)}render(){return this.checkChildren(),f`<ul>
			<slot></slot>
		</ul>`}constructor(){super(...arguments),Qr(this,d)}static{Qr(t,a)}};return g=t})();var xm=S`
	<path fill="currentColor" d="M4 6c0-1.1.9-2 2-2h3a1 1 0 0 0 0-2H6a4 4 0 0 0-4 4v3a1 1 0 0 0 2 0V6ZM4 18c0 1.1.9 2 2 2h3a1 1 0 1 1 0 2H6a4 4 0 0 1-4-4v-3a1 1 0 1 1 2 0v3ZM18 4a2 2 0 0 1 2 2v3a1 1 0 1 0 2 0V6a4 4 0 0 0-4-4h-3a1 1 0 1 0 0 2h3ZM20 18a2 2 0 0 1-2 2h-3a1 1 0 1 0 0 2h3a4 4 0 0 0 4-4v-3a1 1 0 1 0-2 0v3Z"></path>
`;function Yr(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="24" height="24" fill="none" viewBox="0 0 24 24">${xm}</svg>`}var zm=S`
	<path fill="currentColor" d="M6 4a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h3a1 1 0 0 0 1-1V5a1 1 0 0 0-1-1H6ZM15 4a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h3a1 1 0 0 0 1-1V5a1 1 0 0 0-1-1h-3Z"></path>
`;function Gr(e={}){return f`<svg ${D(e)} aria-hidden="true" role="img" width="16" height="16" fill="none" viewBox="0 0 24 24">${zm}</svg>`}var Vs=function(e,i,a,t,s,h){function o(m){if(m!==void 0&&typeof m!="function")throw new TypeError("Function expected");return m}for(var d=t.kind,g=d==="getter"?"get":d==="setter"?"set":"value",u=!i&&e?t.static?e:e.prototype:null,l=i||(u?Object.getOwnPropertyDescriptor(u,t.name):{}),r,b=!1,v=a.length-1;v>=0;v--){var p={};for(var c in t)p[c]=c==="access"?{}:t[c];for(var c in t.access)p.access[c]=t.access[c];p.addInitializer=function(m){if(b)throw new TypeError("Cannot add initializers after decoration has completed");h.push(o(m||null))};var n=(0,a[v])(d==="accessor"?{get:l.get,set:l.set}:l[g],p);if(d==="accessor"){if(n===void 0)continue;if(n===null||typeof n!="object")throw new TypeError("Object expected");(r=o(n.get))&&(l.get=r),(r=o(n.set))&&(l.set=r),(r=o(n.init))&&s.unshift(r)}else(r=o(n))&&(d==="field"?s.unshift(r):l[g]=r)}u&&Object.defineProperty(u,t.name,l),b=!0},di=function(e,i,a){for(var t=arguments.length>2,s=0;s<i.length;s++)a=t?i[s].call(e,a):i[s].call(e);return t?a:void 0},wm=(()=>{let e=[W("discord-video-attachment")],i,a=[],t,s=ls,h,o=[],d=[],g,u=[],l=[],r,b=[],v=[];var p=class extends s{static{t=this}static{let c=typeof Symbol=="function"&&Symbol.metadata?Object.create(s[Symbol.metadata]??null):void 0;h=[_()],g=[_()],r=[ie({context:de,subscribe:!0}),_({type:Boolean,reflect:!0,attribute:"light-theme"})],Vs(this,null,h,{kind:"accessor",name:"href",static:!1,private:!1,access:{has:n=>"href"in n,get:n=>n.href,set:(n,m)=>{n.href=m}},metadata:c},o,d),Vs(this,null,g,{kind:"accessor",name:"poster",static:!1,private:!1,access:{has:n=>"poster"in n,get:n=>n.poster,set:(n,m)=>{n.poster=m}},metadata:c},u,l),Vs(this,null,r,{kind:"accessor",name:"lightTheme",static:!1,private:!1,access:{has:n=>"lightTheme"in n,get:n=>n.lightTheme,set:(n,m)=>{n.lightTheme=m}},metadata:c},b,v),Vs(null,i={value:t},e,{kind:"class",name:t.name,metadata:c},null,a),p=t=i.value,c&&Object.defineProperty(t,Symbol.metadata,{enumerable:!0,configurable:!0,writable:!0,value:c})}static styles=[ds,ns,os,U`
			:host {
				display: grid;
				height: -moz-fit-content;
				height: fit-content;
				grid-auto-flow: row;
				grid-row-gap: 0.25rem;
				grid-template-columns: repeat(auto-fill, minmax(100%, 1fr));
				text-indent: 0;
				min-height: 0;
				min-width: 0;
				padding-top: 0.125rem;
				padding-bottom: 0.125rem;
				position: relative;

				--seek-before-width: 0%;
				--buffered-width: 0%;
				--volume-slider-opacity: 0;
			}

			:host .discord-button-download-attachment {
				top: 5px !important;
				right: 8px !important;
			}

			.discord-video-attachment-one-by-one-grid {
				max-width: 100%;
				border-radius: 8px;
				overflow: hidden;
				display: inline-block;
				width: -moz-fit-content;
				width: fit-content;
				max-height: 350px;
			}

			.discord-media-attachment-mosaic-item-media {
				overflow: hidden;
				align-items: start;
				justify-self: auto !important;
			}

			.discord-video-attachment-image-wrapper {
				display: block;
				max-height: inherit;
				margin: auto;
				width: 550px;
				height: 100%;
				flex: auto;
				position: relative;
				-webkit-user-select: text;
				-moz-user-select: text;
				user-select: text;
				overflow: hidden;
				border-radius: 3px;
			}

			.discord-video-attachment-loading-overlay {
				aspect-ratio: 1.74603 / 1;
				width: 100%;
				height: 100%;
			}

			.discord-video-attachment-wrapper {
				height: 100%;
				width: 100%;
				max-height: inherit;
				position: relative;
				overflow: hidden;
				border-radius: 3px;
				color: hsl(0 calc(1 * 0%) 100% / 1);
				-webkit-user-select: none;
				-moz-user-select: none;
				user-select: none;
				background-color: hsl(225 calc(1 * 6.3%) 12.5% / 1);
			}

			.discord-video-attachment-wrapper-light-theme.discord-video-attachment-wrapper {
				background-color: hsl(0 calc(1 * 0%) 97.6% / 1);
			}

			.discord-video-attachment-video-container {
				width: 100%;
				height: 100%;
				max-height: inherit;
				object-fit: cover;
				position: relative;
				display: block;
				-o-object-fit: cover;
				border-radius: 3px;
			}

			.discord-video-attachment-video-container::-webkit-media-controls-enclosure {
				display: none !important;
			}

			.discord-video-attachment-video-controls {
				position: absolute;
				left: 0;
				right: 0;
				bottom: -10px;
				padding-bottom: 10px;
				width: 100%;
				display: flex;
				align-items: center;
				background-color: hsl(0 calc(1 * 0%) 0% / 0.6);
				height: 32px;
			}

			.discord-video-attachment-video-button {
				margin-right: 8px;
			}

			.discord-video-attachment-control-icon {
				display: block;
				width: 24px;
				height: 24px;
				padding: 4px;
				cursor: pointer;
				flex: 0 0 auto;
				opacity: 0.6;
			}

			.discord-video-attachment-duration-time-wrapper {
				flex: 0 0 auto;
				margin: 4px;
				height: 12px;
			}

			.discord-video-attachment-duration-time-display {
				font-weight: 500;
				display: inline-block;
				font-family:
					'gg mono', 'Source Code Pro', Consolas, 'Andale Mono WT', 'Andale Mono', 'Lucida Console', 'Lucida Sans Typewriter',
					'DejaVu Sans Mono', 'Bitstream Vera Sans Mono', 'Liberation Mono', 'Nimbus Mono L', Monaco, 'Courier New', Courier, monospace;
				font-size: 12px;
				line-height: 12px;
				vertical-align: text-top;
			}

			.discord-video-attachment-duration-time-separator {
				margin: 0 2px;
			}

			.discord-video-attachment-full-screen-button {
				cursor: pointer;
				margin-right: 8px;
				width: auto;
				background: transparent;
				color: currentColor;
				border: 0;
				padding: 0;
				margin: 0;
				position: relative;
				display: flex;
				justify-content: center;
				align-items: center;
				box-sizing: border-box;
				border-radius: 3px;
				font-size: 14px;
				font-weight: 500;
				line-height: 16px;
				-webkit-user-select: none;
				-moz-user-select: none;
				user-select: none;
			}

			.discord-video-attachment-play-pause-pop {
				opacity: 0;
				transform: scale(2.5) translateZ(0px);
				position: absolute;
				top: 50%;
				left: 50%;
				margin-left: -23px;
				margin-top: -23px;
				padding: 12px;
				width: 24px;
				height: 24px;
				background-color: hsl(0 calc(1 * 0%) 0% / 0.6);
				color: hsl(0 calc(1 * 0%) 100% / 1);
				border-radius: 50%;
				pointer-events: none;
			}

			.discord-video-attachment-play-pause-pop-icon {
				width: 24px;
				height: 24px;
				display: block;
			}

			.discord-video-attachment-horizontal {
				width: 100%;
				display: flex;
				align-self: stretch;
			}

			.discord-video-attachment-media-bar-interaction {
				position: relative;
				flex: 1 1 auto;
				align-self: stretch;
				display: flex;
				align-items: center;
				cursor: pointer;
				margin: 0 7px;
			}

			@keyframes playPausePopIconKeyframes {
				0% {
					opacity: 0;
				}
				100% {
					opacity: 0;
				}
			}

			.discord-video-attachment-overlay-content-hidden {
				animation: playPausePopIconKeyframes 0.2s ease-in-out infinite;
			}
		`];#e=di(this,o,void 0);get href(){return this.#e}set href(c){this.#e=c}#t=(di(this,d),di(this,u,void 0));get poster(){return this.#t}set poster(c){this.#t=c}#i=(di(this,l),di(this,b,!1));get lightTheme(){return this.#i}set lightTheme(c){this.#i=c}playPausePopAnimationContainerRef=(di(this,v),kt());async handleFullScreenClicked(){this.mediaComponentRef.value&&await this.mediaComponentRef.value.requestFullscreen()}handleHasStartedPlayingOrHasPaused(){this.playPausePopAnimationContainerRef.value&&this.playPausePopAnimationContainerRef.value.classList.add("discord-video-attachment-overlay-content-hidden"),globalThis.setTimeout(()=>{this.playPausePopAnimationContainerRef.value&&this.playPausePopAnimationContainerRef.value.classList.remove("discord-video-attachment-overlay-content-hidden")},200)}render(){return f`<div class="discord-media-attachment-non-visual-media-item-container">
			<div class="discord-video-attachment-one-by-one-grid">
				<div class="discord-media-attachment-mosaic-item-media">
					<div class="discord-video-attachment-image-wrapper">
						<div class="discord-video-attachment-loading-overlay">
							<div
								class=${me({"discord-video-attachment-wrapper":!0,"discord-video-attachment-wrapper-light-theme":this.lightTheme})}
							>
								<video
									${Ze(this.mediaComponentRef)}
									class="discord-video-attachment-video-container"
									playsinline
									height="315"
									preload="metadata"
									width="550"
									role="button"
									poster=${Y(this.poster)}
									@play=${this.handleHasStartedPlayingOrHasPaused}
									@pause=${this.handleHasStartedPlayingOrHasPaused}
									@progress=${this.displayBufferedAmount}
									@click=${this.handleClickPlayPauseIcon}
									@ended=${this.handleEnded}
								>
									<source src=${Y(this.href)} />
								</video>
								<div class="discord-video-attachment-video-controls">
									<div class="discord-media-attachment-controls" style="transform: translateY(0%)">
										<div
											class="discord-media-attachment-video-button"
											tabindex="0"
											aria-label="${this.isPlaying?"Pause":"Play"}"
											role="button"
											@click=${this.handleClickPlayPauseIcon}
											@keydown=${this.handleSpaceToPlayPause}
										>
											${I(this.hasEnded,()=>va({class:"discord-media-attachment-control-icon"}),()=>I(this.isPlaying,()=>fa({class:"discord-media-attachment-control-icon"}),()=>pa({class:"discord-media-attachment-control-icon"})))}
										</div>
										<div class="discord-media-attachment-duration-time-wrapper">
											<span role="status" class="discord-media-attachment-duration-time-display"
												>${this.currentPlaybackPosition}</span
											>
											<span
												role="separator"
												class="discord-media-attachment-duration-time-display discord-media-attachment-duration-time-separator"
												>/</span
											>
											<span class="discord-media-attachment-duration-time-display">${this.totalMediaDuration}</span>
										</div>
										<div class="discord-media-attachment-horizontal">
											<div class="discord-media-attachment-media-bar-interaction">
												<input
													type="range"
													${Ze(this.seekSliderRef)}
													class="discord-media-attachment-playback-control"
													@input=${this.handleSeekSliderInput}
													@change=${this.handleSeekSliderChange}
													max="100"
													value="0"
												/>
											</div>
										</div>
										<div class="discord-media-attachment-flex">
											<div class="discord-media-attachment-flex-container">
												<div ${Ze(this.volumeControlRef)} class="discord-media-attachment-button-slider">
													<div
														class="discord-media-attachment-volume-vertical"
														@mouseenter=${this.handleVolumeVerticalEnter}
														@mouseleave=${this.handleVolumeVerticalLeave}
													>
														<input
															${Ze(this.volumeControlInputRef)}
															type="range"
															class="discord-media-attachment-volume-slider"
															@input=${this.handleVolumeSliderInput}
															max="100"
															value="100"
														/>
													</div>
												</div>
												<button
													aria-label="Control volume"
													type="button"
													class="discord-media-attachment-button"
													@focus=${this.handleVolumeVerticalFocus}
													@blur=${this.handleVolumeVerticalBlur}
													@mouseover=${this.handleVolumeVerticalEnter}
													@mouseout=${this.handleVolumeVerticalLeave}
													@click=${this.handleClickMuteIcon}
												>
													<div class="discord-media-attachment-button-content">
														${I(this.currentVolume===0||this.isMuted,()=>_a({class:"discord-media-attachment-button-control-icon"}),()=>I(this.currentVolume<=.5,()=>ba({class:"discord-media-attachment-button-control-icon"}),()=>ga({class:"discord-media-attachment-button-control-icon"})))}
													</div>
												</button>
											</div>
										</div>
										<div>
											<button
												aria-label="Full screen"
												type="button"
												class="discord-media-attachment-button"
												@click=${this.handleFullScreenClicked}
											>
												<div class="discord-media-attachment-button-content">
													${Yr({class:"discord-media-attachment-button-control-icon"})}
												</div>
											</button>
										</div>
									</div>
								</div>
								<div class="discord-video-attachment-play-pause-pop">
									${Gr({class:"discord-video-attachment-play-pause-pop-icon"})}
								</div>
								<div ${Ze(this.playPausePopAnimationContainerRef)}></div>
							</div>
						</div>
					</div>
				</div>
			</div>
			<div class="discord-button-download-attachment">
				<a
					class="discord-link-download-attachment"
					aria-label="Download"
					href="${Y(this.href)}"
					rel="noreferrer noopener"
					target="_blank"
					role="button"
					tabindex="0"
				>
					${ii()}
				</a>
			</div>
		</div>`}static{di(t,a)}};return p=t})();var Wl="A picture, which only Discord shows",Zl=(e,{text:i,hasIcon:a})=>f`<div class="byline ${e}">${a?f`<span class="icon" role="img" aria-label=${Wl}></span>`:le}${i}</div>`;function Ql(e,i){let{author:a,title:t,description:s,footer:h,hasThumbnail:o,color:d=0,fields:g=[]}=e;return f`<discord-embed slot="embeds" color=${`#${d.toString(16).padStart(6,"0")}`}>
    <discord-embed-description slot="description">
      ${o?f`<div class="thumbnail" role="img" aria-label=${Wl}>Picture shown on Discord</div>`:le}
      ${a?Zl("embed-author",a):le}
      ${t?f`<div class="embed-title">${ei(t,i)}</div>`:le}
      ${s?ei(s,i):le}
      <div class="fields">${g.map(({name:u,value:l,inline:r})=>f`<div class=${r?"field inline":"field"}><strong>${ei(u,i)}</strong>${ei(l,i)}</div>`)}</div>
      ${h?Zl("embed-footer",h):le}
    </discord-embed-description>
  </discord-embed>`}function Yl(e,i){let a=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${i}"/><text x="20" y="28" font-family="sans-serif" font-size="22" font-weight="bold" text-anchor="middle" fill="#fff">${e}</text></svg>`;return`data:image/svg+xml,${encodeURIComponent(a)}`}var km=Yl("T","#5865f2");function Mm(e,i,{act:a,follow:t}){if("menu"in e){let h=o=>a({kind:"choose",messageId:i,menuId:e.menu.id,values:o});return f`<select-menu slot="components" .menu=${e.menu} .value=${e.value} .send=${h}></select-menu>`}let s=({id:h,url:o})=>o?t(o):a({kind:"press",messageId:i,buttonId:h});return f`<div slot="components" class="buttons">${e.buttons.map(h=>f`<button class=${h.url?"outward":h.look} ?disabled=${h.isOff} @click=${()=>s(h)}>${h.label}</button>`)}</div>`}function Tm(e,{messageCommands:i},{act:a}){if(i.length===0)return le;let s={id:"apps",placeholder:"",options:i.map(o=>({label:o,value:o})),fewest:1,most:1,isOff:!1};return f`<select-menu slot="reply" class="apps" heading="Apps" .menu=${s} .value=${[]} .send=${([o=""])=>a({kind:"runOn",messageId:e,name:o})}></select-menu>`}function $m({name:e,url:i,bytes:a,isImage:t,description:s}){return t?f`<img slot="attachments" class="chart" src=${i} alt=${s??e}>`:f`<a slot="attachments" class="file" href=${i} download=${e}>${e} <small>${Math.ceil(a/1024)} KB</small></a>`}function Cm({id:e,command:i,rows:a},{act:t,editCommand:s,editForm:h}){let o=i?.line,d=h&&a.length===0;return f`<div slot="components" class="private-footer">
    <small>Only you can see this</small>
    ${o?f`<button class="link" @click=${()=>s(o)}>Edit command</button>`:le}
    ${d?f`<button class="link" @click=${h}>Reopen form</button>`:le}
    <button class="link" @click=${()=>t({kind:"dismiss",messageId:e})}>Dismiss message</button>
  </div>`}function Gl(e,i,a){let{id:t,command:s,rows:h,isPrivate:o}=e;return f`<discord-message id=${t} class=${me({private:o,linked:a.isLinkedTo})} author="Tableside" avatar=${km} bot .timestamp=${""} ?highlight=${e.pingsReader}>
    ${s?f`<discord-command slot="reply" author=${s.by} avatar=${Yl(s.by.replace(/^\D+ /,"").charAt(0),"#4e5058")} command=${s.name} title=${s.options}></discord-command>`:le}
    ${Tm(t,i,a)}
    <div class="content">${ei(e.content,i)}</div>
    ${e.embeds.map(d=>Ql(d,i))}
    ${e.files.map($m)}
    ${h.map(d=>Mm(d,t,a))}
    ${o?Cm(e,a):le}
  </discord-message>`}function Kl(){let e,i=a=>{let t=a.target.closest("button"),s=t===e?.button&&a.timeStamp-e.at<500;e=a.pointerType==="mouse"?void 0:{button:t,at:a.timeStamp},t&&(a.detail>1||s&&e)&&(a.preventDefault(),a.stopPropagation())};addEventListener("click",i,{capture:!0}),addEventListener("input",()=>{e=void 0})}var hi={},ui={},vt,gt,ci,Kr,Xl=new Map,Ps=new Set;function Ca(){let e=Eo(hi,ui).catch(()=>vt).then(i=>e!==Kr?Kr:(vt=i,Ki()));return Kr=e,e}async function Xr(){ui={},await Ca(),document.querySelector("main")?.scrollTo(0,0)}async function Jl(e){let i=document.getElementById(vt?.messages.at(e==="earlier"?0:-1)?.id??""),a=()=>i?.getBoundingClientRect().top??0,t=a();ui={...ui,[e]:(ui[e]??0)+1},await Ca(),await eo(),document.querySelector("main")?.scrollBy(0,a()-t)}var eo=()=>new Promise(requestAnimationFrame);async function Em(e){await eo(),document.getElementById(e)?.scrollIntoView({block:"nearest"})}async function en(e,i,a){let t=JSON.stringify([hi,e]);if(Ps.has(t))return{};Ps.add(t),document.body.ariaBusy="true";let{lastPrivateId:s="0",messages:h=[]}=vt??{},o=await i();gt=o.error,gt||(ci=o.form),await Ca();let d=h.find(({id:g,isPrivate:u})=>u&&g===o.replyId);return a&&!gt&&!d||BigInt(vt?.lastPrivateId??0)>BigInt(s)?await Xr():d&&vt?.messages.at(-1)?.id===h.at(-1)?.id&&await Em(d.id),Ps.delete(t),document.body.ariaBusy=String(Ps.size>0),o}var tn=e=>en(e,()=>qa(hi,e),e.kind==="submit"),jm=async(e,i)=>!(await en(e,()=>So(hi,e,i),!0)).error;async function Sm(e){if(gt=Ro(e),gt)return Ki();let i=Object.fromEntries(e.fields.map(({id:t,value:s})=>[t,s])),{replyId:a}=await tn({kind:"submit",formId:e.id,sourceId:e.sourceId,values:i});a&&Xl.set(a,e),Ki()}function an(e){[ci,gt]=[e,void 0],Ki()}async function Jr(e,i){hi={...vt?.seat,...hi,...e},[ci,gt]=[void 0,void 0],history.replaceState(null,"",`#${new URLSearchParams(hi)}`),await(i?Dm(i):Xr()),document.querySelector("nav [aria-current=true]")?.scrollIntoView({block:"nearest",inline:"nearest"})}async function Dm(e){ui={at:e},await Ca(),await eo();let i=document.getElementById(e);if(i)return i.scrollIntoView({block:"start"});gt="That message is no longer there.",Ki()}function sn(){let{at:e,...i}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));Jr(i,e)}function Hm(e){let i=vt&&rr(e,vt);i?location.hash=i.href:gt=`On Discord, this opens ${e}`,Ki()}function Am(e){let i=Xl.get(e);return{act:tn,follow:Hm,editCommand:a=>document.querySelector("command-box")?.edit(a),editForm:i&&(()=>an(i)),isLinkedTo:e===ui.at}}function Lm(e){let{people:i,places:a,messages:t,ideas:s}=e;return f`
    <nav aria-label="Channels">
      <h1>Tableside <small>practice table</small></h1>
      ${a.map(({id:h,name:o,isThread:d})=>f`<button class=${d?"thread":""} aria-current=${h===e.seat.channel} @click=${()=>Jr({channel:h})}>${d?"\u21B3":"#"} ${o}</button>`)}
      <p>This is the real bot, on a stand-in for Discord. Nothing leaves this computer.</p>
    </nav>
    <header role="group" aria-label="Who you are">
      <small>You are</small>
      ${i.filter(({isAbsent:h})=>!h).map(({id:h,name:o})=>f`<button aria-pressed=${h===e.seat.user} @click=${()=>Jr({user:h})}>${o}</button>`)}
    </header>
    <main>
      ${e.hasLater?f`<button class="more" @click=${()=>Jl("later")}>Show later messages</button>`:le}
      <discord-messages no-background role="log">${Io(t,({id:h})=>h,h=>Gl(h,e,Am(h.id)))}</discord-messages>
      ${e.hasEarlier?f`<button class="more" @click=${()=>Jl("earlier")}>Show earlier messages</button>`:le}
      <section class="welcome" ?hidden=${e.hasEarlier}>
        <h2>${a.find(({id:h})=>h===e.seat.channel)?.name}</h2>
        <p>${e.welcome}</p>
        <p>Choose who you are at the top. Then type <code>/</code>, or click a command below.</p>
      </section>
    </main>
    <footer>
      ${e.hasLater?f`<button class="latest main" @click=${Xr}>Jump to the latest</button>`:le}
      <command-box .seat=${e.seat} .ideas=${s} .error=${ci?void 0:gt} .send=${jm}></command-box>
    </footer>
    ${ci?Lo(ci,No(ci,gt,Sm,()=>an(void 0))):le}`}function Ki(){vt&&Na(Lm(vt),document.body)}Kl();addEventListener("hashchange",sn);sn();Do(Ca);
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
lit-html/async-directive.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
@lit/context/lib/decorators/provide.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
@lit/context/lib/decorators/consume.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/keyed.js:
@lit/reactive-element/decorators/query-assigned-elements.js:
@lit/context/lib/context-request-event.js:
@lit/context/lib/create-context.js:
@lit/context/lib/controllers/context-consumer.js:
@lit/context/lib/value-notifier.js:
@lit/context/lib/controllers/context-provider.js:
@lit/context/lib/context-root.js:
lit-html/directives/when.js:
lit-html/directives/choose.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
lit-html/directives/class-map.js:
lit-html/directives/if-defined.js:
lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
