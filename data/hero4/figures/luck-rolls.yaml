name: Luck and Unluck Rolls
page: 127
lucky_face: 6
unlucky_face: 1
