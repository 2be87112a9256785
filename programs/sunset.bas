10 rem sunset: a raster interrupt in machine code, and sprites
20 v=53248:poke v+32,0:poke v+33,0:print "{clr}{lblu} waiting for dusk":r=rnd(-7)
30 for i=0 to 69:read a:poke 49152+i,a:next
40 for i=0 to 13:read a,b:poke 49280+i,a:poke 49312+i,b:next:poke 49294,0
50 for n=0 to 1:for i=0 to 62:read a:poke 832+64*n+i,a:next i,n
60 print "{clr}":sys 49152
70 rem the sun is sprite 3; it and two balloons pass behind the town
80 for i=0 to 2:poke 2040+i,13:read a:poke v+39+i,a:x(i)=50+90*i:next
90 poke 2043,14:poke v+42,1:poke v+6,160:poke v+7,168
100 poke v+23,9:poke v+29,9:poke v+27,14:poke v+21,8
110 for i=0 to 39:if rnd(1)<.6 or i=0 then h=4+int(rnd(1)*6)
120 if i>15 and i<24 then h=4
130 for a=2024+i-40*h to 2023 step 40:poke a+54272,0:poke a,160
140 if rnd(1)<.3 and a>2063+i-40*h then poke a,236+15*int(rnd(1)*2)
150 next a,i:t=0
160 m=0:for i=0 to 2:x(i)=x(i)+1.5-i/2:if x(i)>350 then x(i)=0
170 poke v+2*i,x(i) and 255:if x(i)>=256 then m=m+2^i
180 poke v+16,m or peek(v+16) and 8-2^(i+1)
190 poke v+1+2*i,85+28*i+9*sin(t+i*2):next:t=t+.1:poke v+21,15:goto 160
200 rem the interrupt: set this band's colour, and wait for the next
210 data 120,169,127,141,13,220,169,1,141,26,208,169,27,141,17,208,169,0
220 data 133,2,141,18,208,169,35,141,20,3,169,192,141,21,3,88,96,166
230 data 2,189,160,192,141,33,208,232,189,128,192,208,2,162,0,134,2,141
240 data 18,208,169,1,141,25,208,138,240,3,76,129,234,76,49,234
300 rem the bands: raster line, colour
310 data 0,6,96,4,100,6,104,4,128,10,132,4,136,10
320 data 160,8,164,10,168,8,184,7,188,8,192,7,252,6
400 rem a balloon, the sun and three colours
410 data 0,255,0,3,255,192,7,126,224,14,255,112,14,255,112,29,255,184
420 data 29,255,184,29,255,184,14,255,112,14,255,112,7,126,224,3,126,192
430 data 1,189,128,0,255,0,0,66,0,0,66,0,0,36,0,0,60,0
440 data 0,60,0,0,60,0,0,0,0,0,126,0,3,255,192,7,255,224
450 data 15,255,240,31,255,248,63,255,252,63,255,252,127,255,254,127,255,254
460 data 127,255,254,127,255,254,0,0,0,127,255,254,127,255,254,0,0,0
470 data 63,255,252,31,255,248,0,0,0,7,255,224,3,255,192,0,126,0
480 data 3,1,2
