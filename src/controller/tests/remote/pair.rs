//! Two controllers, and between them a link on which the test says what arrives and when.

use std::collections::VecDeque;
use std::time::Duration;

use crate::controller::tests::launch;
use crate::controller::{
    ActiveGame, CLOCK_TICK, Controller, Effect, Request, Thinker, ThinkingTime, Update,
};
use crate::engine::SearchControl;
use crate::game::notation::write_list;
use crate::link::{Cause, LinkCommand, LinkEvent, LinkMessage, LinkState};
use crate::play::LinkRole::{self, Guest, Host};
use crate::play::{Record, Setup};
use crate::store::{SaveQueue, Store, StoreReply, StoreRequest};
use crate::testing::{invitation, listening, place};

pub(super) struct Pair {
    /// By `LinkRole`.
    machines: [Machine; 2],
    /// What is sent goes nowhere, though a side may not know that yet.
    is_cut: bool,
    starts: u64,
}

struct Machine {
    controller: Controller,
    saves: SaveQueue,
    is_open: bool,
    is_connected: bool,
    inbox: VecDeque<Vec<u8>>,
    updates: Vec<Update>,
}

impl Pair {
    pub(super) fn playing(setup: Setup) -> Self {
        let mut pair = Self::apart(setup, [None, None].map(Store::new));
        pair.mend();
        pair
    }

    pub(super) fn apart(setup: Setup, [hosts, guests]: [Store; 2]) -> Self {
        let machine = |request, setup, store| Machine {
            controller: launch(request, setup, 1),
            saves: SaveQueue::new(store),
            is_open: false,
            is_connected: false,
            inbox: VecDeque::new(),
            updates: Vec::new(),
        };
        let machines = [
            machine(Request::Host(None), setup, hosts),
            machine(Request::Join(invitation()), Setup::default(), guests),
        ];
        let mut pair = Self { machines, is_cut: true, starts: 1 };
        [Host, Guest].into_iter().for_each(|role| pair.work(role));
        pair
    }

    pub(super) fn controller(&self, role: LinkRole) -> &Controller {
        &self.machines[role as usize].controller
    }

    pub(super) fn game(&self, role: LinkRole) -> &ActiveGame {
        self.controller(role).game().unwrap()
    }

    pub(super) fn record(&self, role: LinkRole) -> &Record {
        self.game(role).round.record()
    }

    pub(super) fn moves(&self) -> [String; 2] {
        [Host, Guest].map(|role| write_list(self.record(role).game().moves()))
    }

    pub(super) fn state(&self, role: LinkRole) -> LinkState {
        self.controller(role).session().unwrap().state()
    }

    pub(super) fn is_open(&self, role: LinkRole) -> bool {
        self.machines[role as usize].is_open
    }

    pub(super) fn take_updates(&mut self, role: LinkRole) -> Vec<Update> {
        std::mem::take(&mut self.machines[role as usize].updates)
    }

    pub(super) fn history(&mut self, role: LinkRole) -> Vec<Record> {
        match self.machines[role as usize].saves.handle(StoreRequest::List).pop() {
            Some(StoreReply::Listed(listing)) if listing.warnings.is_empty() => {
                listing.games.into_iter().map(|stored| stored.record).collect()
            }
            other => panic!("{other:?}"),
        }
    }

    /// Nothing that it sends has arrived yet.
    pub(super) fn request(&mut self, role: LinkRole, request: Request) -> &mut Self {
        self.machines[role as usize].controller.request(request);
        self.work(role);
        self
    }

    /// Each move is made by the side whose turn it is, and arrives.
    pub(super) fn play(&mut self, moves: &str) -> &mut Self {
        for name in moves.split(' ') {
            let role = self.game(Host).round.role_to_act();
            self.request(role, Request::Play(place(name))).deliver_all();
        }
        self
    }

    pub(super) fn pass_time(&mut self, role: LinkRole, time: Duration) -> &mut Self {
        for _ in 0..time.div_duration_f32(CLOCK_TICK).round() as u32 {
            self.machines[role as usize].controller.tick(CLOCK_TICK);
        }
        self.work(role);
        self
    }

    pub(super) fn hear(&mut self, role: LinkRole, event: LinkEvent) {
        self.machines[role as usize].controller.accept_link_event(event);
        self.work(role);
    }

    /// Says whether there was a message for that side.
    pub(super) fn deliver_to(&mut self, role: LinkRole) -> bool {
        let next = self.machines[role as usize].inbox.pop_front();
        next.map(|bytes| self.hear(role, LinkEvent::Received(LinkMessage::read(&bytes)))).is_some()
    }

    pub(super) fn deliver_all(&mut self) -> &mut Self {
        while self.deliver_to(Host) | self.deliver_to(Guest) {}
        self
    }

    /// All that is on its way is lost.
    pub(super) fn cut(&mut self) -> &mut Self {
        self.machines.iter_mut().for_each(|machine| machine.inbox.clear());
        self.is_cut = true;
        self
    }

    pub(super) fn notice_any_cut(&mut self, role: LinkRole) -> &mut Self {
        let machine = &mut self.machines[role as usize];
        if self.is_cut && machine.is_connected && machine.inbox.is_empty() {
            machine.is_connected = false;
            self.hear(role, LinkEvent::Down(Cause::Lost));
        }
        self
    }

    pub(super) fn connect_if_possible(&mut self) {
        if self.machines.iter().all(|machine| machine.is_open && !machine.is_connected) {
            self.machines.iter_mut().for_each(|machine| machine.is_connected = true);
            self.is_cut = false;
            [Host, Guest].into_iter().for_each(|role| self.hear(role, LinkEvent::Connected));
        }
    }

    pub(super) fn mend(&mut self) -> &mut Self {
        self.deliver_all().notice_any_cut(Host).notice_any_cut(Guest).connect_if_possible();
        self.deliver_all()
    }

    /// The program is killed, and starts again with only what it had saved.
    pub(super) fn restart(&mut self, role: LinkRole, request: Request) -> &mut Self {
        self.starts += 1;
        let machine = &mut self.machines[role as usize];
        machine.saves.handle(StoreRequest::SwitchTo(None));
        machine.controller = launch(request, Setup::default(), self.starts);
        (machine.is_open, machine.is_connected) = (false, false);
        self.cut().work(role);
        self
    }

    pub(super) fn lose_saves(&mut self, role: LinkRole) -> &mut Self {
        self.machines[role as usize].saves = SaveQueue::new(Store::new(None));
        self
    }

    /// Does what a front end does.
    fn work(&mut self, role: LinkRole) {
        let (Machine { controller, saves, updates, .. }, mut commands) =
            (&mut self.machines[role as usize], Vec::new());
        while let effects = controller.take_effects()
            && !effects.is_empty()
        {
            for effect in effects {
                match effect {
                    Effect::Store(request) => saves
                        .handle(*request)
                        .into_iter()
                        .for_each(|it| controller.accept_reply(it)),
                    Effect::Think(id, job) => Thinker::new(ThinkingTime::default()).run(
                        &job,
                        &SearchControl::default(),
                        |answer| controller.accept_answer(id, answer),
                    ),
                    Effect::StopThinking => {}
                    Effect::Link(command) => commands.push(command),
                }
            }
        }
        saves.flush();
        updates.extend(controller.take_updates());
        commands.into_iter().for_each(|command| self.carry_out(role, command));
    }

    fn carry_out(&mut self, role: LinkRole, command: LinkCommand) {
        match command {
            LinkCommand::HostAnew(_) | LinkCommand::Open(_) => {
                self.carry_out(role, LinkCommand::Close);
                self.machines[role as usize].is_open = true;
                if role == Host {
                    self.hear(Host, listening());
                }
            }
            LinkCommand::Send(message) => {
                if !self.is_cut && self.machines.iter().all(|machine| machine.is_connected) {
                    self.machines[role.other() as usize].inbox.push_back(message.write());
                }
            }
            LinkCommand::HangUp => {
                let machine = &mut self.machines[role as usize];
                (machine.is_connected, machine.inbox, self.is_cut) = (false, VecDeque::new(), true);
            }
            LinkCommand::Close => {
                self.carry_out(role, LinkCommand::Send(LinkMessage::Leaving));
                self.carry_out(role, LinkCommand::HangUp);
                self.machines[role as usize].is_open = false;
            }
        }
    }
}
