;typein: exact ==1001==
;link 0101
20 {$54}o
10 end
;end 00 00 ea 60
