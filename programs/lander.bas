10 rem lander: sprites, collisions, sid noise and a joystick
20 x=0:y=0:u=0:w=0:k=0:f=0:v=53248:s=54272:j=56320:c=v+31:r=rnd(-ti)
30 poke v+32,0:poke v+33,0:for i=0 to 24:poke s+i,0:next
35 print "{clr}{down}{down}{down}{down}{down}{down}{down}{down}{down}{down}{wht}";tab(14);"l a n d e r":print "{down}{lblu}";tab(11);"fuelling the ship"
40 for n=0 to 2:for i=0 to 62:read a:poke 832+64*n+i,a:next i,n
50 poke 2041,14:poke v+40,7:poke s+24,15:poke s+6,168:lv=1:sc=0
100 rem a new landscape, drawn a row at a time
110 poke v+21,0:print "{clr}":p=4+int(rnd(1)*20):d=6:if lv>2 then d=5
120 h=3:for i=0 to 39:t=160:n=int(rnd(1)*3)-1:e=12
130 if h+n<1 or h+n>4+lv or h+n>12 then n=-n
140 if i>=p and i<p+d then n=0:e=5:g=h
150 if n>0 then h=h+1:t=233
160 if n<0 then t=223
170 a=2024+i-40*h:poke a,t:poke a+s,e:if n<0 then h=h-1
180 for a=a+40 to 2023 step 40:if a<2024 then poke a,160:poke a+s,11
190 next a,i
200 x=40+rnd(1)*190:y=60:u=0:w=0:f=150-10*lv:if f<80 then f=80
210 print "{home}{lblu} fuel        fall        score";sc
220 poke 2040,13:poke v+39,1:poke v,x:poke v+1,y:poke v+21,1:poke s+1,6
230 for i=1 to 200:next:k=peek(c)
300 rem flight
310 k=peek(j):a=peek(197):b=(k and 17)<17 or a=60 or a=9:if f=0 then b=0
320 u=u+((k and 4)=0 or a=10)/4-((k and 8)=0 or a=18)/4
330 w=w+.2+b/2:f=f+b:x=x+u:y=y+w:if y<60 then y=60:w=0
340 if x<24 or x>255 then x=x-u:u=-u/2
350 poke v,x:poke v+1,y:poke v+2,x:poke v+3,y:poke v+21,1-2*b:poke s+4,128-b
360 print "{home}{wht}";tab(5);f;"{left} ";tab(17);int(w*10);"{left}  "
370 if (peek(c) and 1)=0 or y<70 then 310
400 rem down: on the pad, and gently?
410 poke s+4,128:poke v+21,1:if w>1.6 or x<23+8*p or x>1+8*(p+d) then 500
420 sc=sc+f+50:lv=lv+1:print "{down}{down}{down}";tab(12);"{lgrn}a fine landing"
430 for i=1 to 4:poke s+1,12+6*i:poke s+4,17:for n=1 to 120:next n,i
440 poke s+4,16:for i=1 to 1200:next:goto 100
500 poke 2040,15:poke s+1,3:poke s+4,129
505 for i=0 to 60:poke v+39,7+(i and 1):next:poke s+4,128
510 print "{down}{down}{down}";tab(4);"{yel}crashed. fire or return to retry":poke 198,0
520 get a$:if a$<>chr$(13) and (peek(j) and 16) then 520
530 lv=1:sc=0:goto 100
600 rem the ship, its flame and its end
610 data 0,255,0,1,255,128,3,195,192,3,129,192,3,195,192,3,255,192
620 data 1,255,128,15,255,240,13,189,176,15,255,240,4,60,32,8,126,16
630 data 16,0,8,16,0,8,124,0,62,0,0,0,0,0,0,0,0,0
640 data 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
650 data 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
660 data 0,0,0,0,0,0,0,0,0,0,0,0,0,60,0,0,126,0
670 data 0,126,0,0,60,0,0,60,0,0,24,0,0,24,0,0,0,0
680 data 0,16,0,8,16,32,4,56,64,3,125,128,33,255,8,15,255,128
690 data 3,255,192,255,255,252,3,255,192,15,255,224,33,255,4,3,125,128
700 data 4,56,64,8,16,32,0,16,0,0,0,0,0,0,0,0,0,0
710 data 0,0,0,0,0,0,0,0,0
