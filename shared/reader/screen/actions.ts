// The notation of these phrases is explained in ../text/lexicon.ts.

const AMOUNT = '#|rs|money|amount|pais*|rupaye|rupee*|rakam|hazar|sau|k';
export const MONEY = `${AMOUNT}|payment|funds|advance|token`;
export const FEES =
  'fee|fees|charge|charges|gst|tax|duty|customs|insurance|deposit|security|bhada|kiraya|bima';
const SENDS = 'send|transfer|deposit|gpay|paytm|phonepe|wire|forward';
const HINDI_SENDS = 'bhej*|daal|daalo|daaldo|daalna|daalta|daaliye|bhar|bharo|bharna|bhariye|jama';

/** Verbs. Who is to do them, the buyer or the seller, is worked out from the words around them. */
export const ACTIONS = {
  scan: `scan|scanning|scaning, camera se|ke|lagao, picture|image|photo ~ gallery, gallery|scanner se|me`,
  approve: `approve|approving|aprove|authorize|authorise|accept|accepting|confirm|allow, ok|yes|proceed kar*`,
  pressPay: `
    press|tap|click|hit|touch|select|pressing ~ pay|proceed|approve|accept|confirm|continue|receive
    pay|pe|proceed|approve|accept|receive|button ~ daba*|button, pay|proceed|approve|receive ~ click|tap|press`,
  enter: `
    enter|entering|type|typing|put|putting|input|fill|submit|punch|update|add|login|redeem, log|sign|key in
    daal*|bhar|bharo|bhariye|bharna|bharke|bharkar|bhardo|darj, pin laga*|daba*`,
  share: `
    share|sharing|tell|send|give|forward|read|provide|text|reply|paste|needed|required|say|confirm
    whats, what is|was|did, kya hai|aaya, let me know|have, de do
    bata*|bhej*|bol*|suna*|dedo|dijiye|dena|chahiye|likh*|padh*`,
  pay: `
    pay|paying|remit|payable|jama, deposit a|the|it|kar*, be paid|cleared|deposited, paid by you|seller, wire it
    clear|cover|bear|settle|send ~ ${FEES}, ${FEES} ~ ${HINDI_SENDS}, dena|dene|deni pad*|hoga|honge|hogi
    make|do ~ payment|transfer|transaction, payment|transfer|transaction karo|kijiye|kardo|karna`,
  sendMoney: `
    ${SENDS}|hand me|us|him? just|only|a|the? small|same? ${AMOUNT}, pay me|us|him ${AMOUNT}, recharge kar*|my
    ${AMOUNT} ~ ${HINDI_SENDS}, ${AMOUNT} ~ ${SENDS} kar*, add|load rs? # and|to|in|into
    ${AMOUNT}|${FEES} from the? you|seller|receiver|sender`,
  giveBack: `
    refund|return|reverse|repay|wapas|lauta*|lota, baki|extra ~ bhej*|daal*|dedo|de
    ${SENDS}|give|pay ~ back|difference|excess|extra|balance|rest|remainder|remaining|surplus`,
  open: `open|click|clicking|tap|visit|follow|khol*|jaake|jakar|jaiye|jao|daba*, go to|through`,
  install: `install|installing|download|dwnld|instal`,
  handOver: `
    hand ~ over|to|him, handover|release|dispatch|ship|load|pack, give ~ him|her|to, let ~ take
    send|give|courier|post it|the|today|now, courier|parcel kar*, de|bhej do|dena|dijiye*, le jane do|de|dijiye, le jayega
    dedo|dedena|bhejdo|saup*|saunp*|pakda*|bhijwa*|rakhwa*|ladwa*, saman|maal|parcel|chabi ~ do|bhej*|rakh*`,
};
