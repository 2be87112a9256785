10 rem rose: the bitmap, cleared by machine code
20 v=53248:dim b(7):for i=0 to 7:b(i)=2^(7-i):next
30 for i=0 to 21:read a:poke 49152+i,a:next:sys 49152
40 poke v+32,0:poke v+24,24:poke v+17,59:dim c(12):for i=0 to 12:read c(i):next
50 rem each cell's ink is in the screen memory: rings of colour
60 for y=0 to 12:for x=0 to 19:k=sqr(x*x+y*y):c=0:if k<13 then c=16*c(k)
70 a=1524+40*y:poke a+x,c:poke a-x-1,c:a=1524-40*y:poke a+x,c:poke a-x-1,c
80 next x,y
90 rem one point gives eight, by symmetry
100 for r=96 to 24 step -18:for t=0 to ~/4 step .5/r
110 k=r*(.6+.4*cos(8*t+(r-96)*~/18)):p=int(k*cos(t)):q=int(k*sin(t))
120 gosub 200:k=p:p=q:q=k:gosub 200:next t,r
130 get a$:if a$="" then 130
140 poke v+17,27:poke v+24,21:print "{clr}":end
200 for y=100-q to 100+q step 2*q-(q=0):o=8192+40*(y and 248)+(y and 7)
210 x=160-p:a=o+(x and 504):poke a,peek(a) or b(x and 7)
220 x=160+p:a=o+(x and 504):poke a,peek(a) or b(x and 7):next:return
300 data 169,32,133,252,169,0,133,251,168,162,32
310 data 145,251,200,208,251,230,252,202,208,246,96
320 data 1,1,7,7,7,10,10,10,4,4,14,14,14
