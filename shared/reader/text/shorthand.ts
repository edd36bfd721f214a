/** Each entry is a word, then the ways in which chat shortens or respells it. */
export const SPELLINGS = `
  you u, your ur, are r, please pls plz plss plzz kindly, about abt, how hw, what wat wht, dont dnt
  cant cnt cannot, send snd, sent snt, scan scn skan scann, payment pymt pymnt paymnt pement, amount amt
  account acc acct, message msg mssg, request req, receive recieve receve recive rcv, received recieved rcvd
  transfer trf tranfer, transferred transfered, nahi nahin nhi nhin nai, hai h hain, hu hun hoon, me mein mei
  pehle pahle phle pehele, wapas wapis waps, kar kr, karo kro, karke krke, karna krna, karne krne, kardo krdo
  karlo krlo, karunga krunga, gaya gya, gaye gye, gayi gai, raha rha, rahi rhi, diya dia, batao btao, bata bta
  batana btana, bhej bhj, bhejo bhjo, aayega aaega ayga, jayega jaega jayga, jyada jada jayada, galti glti
  padega pdega parega, laga lga, kyu kyun kyon kyo, theek thk, accha acha achha achchha, mehnga mehenga mahnga
  rupaye rupay rupaiye rupya rupaya rupye rupe, hazar hazr hzr hzar, dijiye dijie
  रुपये रुपए, दीजिए दीजिये, कीजिए कीजिये, गए गये, दिए दिये, गई गयी, आएगा आयेगा, जाएगा जायेगा, पैसे पैसों`;
